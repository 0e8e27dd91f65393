# The moves are model-labelled, and refereed by the engine. The Chinese is model-translated.
---
# From the middle of a hand: `start` gives only the tiles that matter.
game: changchun
play-through: jilin-play-feeding
title: {en: You draw a bird, zh: 摸到小鸡}
seat: 1
start:
  turn: 1
  dealer: 1
  wall: 60
  seats:
    1: {hand: 345m 46p 5567s 3z whirlwind 9m9p9s, tile: 1s}
moves:
  - say:
      en: You laid the nines on your first turn. Now you have drawn a bird.
      zh: 你第一巡下了九蛋，现在摸到一只小鸡。
  - ask: 1 extend 1s
    rule: extend
    hint: {en: The bird need not stay in your hand., zh: 小鸡不必留在手里。}
    note: {en: "The bird joins any egg, and you draw a replacement.", zh: 小鸡哪个蛋都能补，补完再摸一张。}
  - 1 draw 9m
  - ask: 1 extend 9m
    rule: extend
    note: {en: "Any 9 joins the nines, even a repeat.", zh: 哪一门的9都能补到九蛋上，重复的也行。}
  - 1 draw 8s
  - pose: kong-pay
    rule: kong-pay
  - say:
      en: The second replacement was 8s. Look at what it does for your hand.
      zh: 第二次补到的是8条。看看手里的牌现在怎么样了。
  - ask: 1 ready 3z
    note:
      en: You wait for 5p. Two spare tiles have earned you money, and two extra draws.
      zh: 你听5筒。两张闲牌既挣了钱，又让你多摸了两张。
---
# A whole hand: `deal` gives every seat's tiles. A discard that is not in the hand was the draw.
game: changchun
play-through: jilin-play-two-eggs
title: {en: Two eggs and a win, zh: 两个蛋，胡一把}
seat: 1
deal:
  1: 23489m 459p 179s 256z
  2: 1567m 2278p 2458s 4z
  3: 3468m 1337p 3366s 1z
  4: 2557m 2688p 2458s 7z
moves:
  - say:
      en: You deal. Eggs are laid now or never, and this hand has two. Lay one.
      zh: 你坐庄。蛋只能现在下，这手牌里有两个。先下一个。
  - ask: 1 whirlwind 9m9p9s
    also: [whirlwind 1s56z]
    rule: whirlwind
    hint: {en: Look for one number in all three suits., zh: 找找哪个数三门都有。}
  - say: {en: The nines are down. Now lay the other egg., zh: 九蛋下好了，再下另一个。}
  - ask: 1 whirlwind 1s56z
    rule: whirlwind
    hint: {en: "You have two dragons. What can stand for the third?", zh: 你有两种箭牌。第三种可以用什么顶？}
    note: {en: The bird stands for Red., zh: 小鸡顶的是中。}
  - 1 discard 2z
  - 2 discard 3z
  - 3 discard 4z
  - 4 discard 1z
  - 1 draw 7z
  - say: {en: Here is the real Red., zh: 真的中来了。}
  - ask: 1 extend 7z
    rule: extend
    note: {en: "It joins the dragons, and the bird stays there too.", zh: 中补到蛋上，小鸡也还留在蛋里。}
  - 1 draw 6p
  - say:
      en: The replacement, 6p, makes your fourth set. Declare, and choose your pair with care.
      zh: 补到的6筒凑成了第四副。可以报听了，想好单吊哪一张。
  - ask: 1 ready 8m
    rule: ready
    hint: {en: Count your suits without the eggs., zh: 不算蛋，数数手里有几门。}
    note:
      en: The 9s and the bird in your eggs count for no suit, so 7s is your only bamboo.
      zh: 蛋里的9条和小鸡都不算一门，你的条只有这张7条。
  - 2 discard 9s
  - 3 discard 2p
  - 4 discard 7s
  - ask: 1 win
  - pose: fans
  - pose: kong-pay
    rule: kong-pay
