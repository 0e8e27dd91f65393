# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-wilds-only
title: {en: "Nothing but wilds, and still true", zh: 全是百搭也算真}
position: {rank: 9, last: {seat: 2, cards: J K}}
ask: lie
answer: no
rule: bragging.wilds
---
game: bragging
id: bragging-wilds-court
title: {en: A king is no jack, zh: K 不能当 J}
position: {rank: J, last: {seat: 3, cards: J J K}}
ask: lie
answer: yes
rule: bragging.wilds
---
game: bragging
id: bragging-wilds-none
title: {en: Some tables play without wilds, zh: 有的牌桌不用百搭}
house: {wilds: none}
position: {rank: 5, last: {seat: 4, cards: 5 5 J}}
ask: lie
answer: yes
rule: bragging.wilds
---
game: bragging
id: bragging-count-sure
title: {en: "Two queens held, three claimed", zh: 你有两张 Q，别人报三张}
position: {hand: 3 8 Q Q, rank: Q, last: {seat: 3, count: 3}}
ask: provable
answer: yes
rule: bragging.counting
---
game: bragging
id: bragging-count-wilds
title: {en: All four 7s are not enough to be sure, zh: 四张7都在手也断定不了}
position: {hand: 7 7 7 7 9, rank: 7, last: {seat: 4, count: 3}}
ask: provable
answer: no
rule: bragging.counting
---
game: bragging
id: bragging-count-seen
title: {en: Remember what you laid, zh: 记住自己出过的牌}
position: {hand: 2 5 J, seen: J J, rank: J, last: {seat: 2, count: 2}}
ask: provable
answer: yes
rule: bragging.counting
---
game: bragging
id: bragging-win-true
title: {en: True last cards win, zh: 最后一手是真的}
position: {rank: 2, last: {seat: 3, cards: 2 Q, held: 2}, challengers: 4}
ask: wins
answer: yes
rule: bragging.win
---
game: bragging
id: bragging-win-caught
title: {en: "A last bluff, caught", zh: 最后一手吹牛被抓}
position: {rank: 8, last: {seat: 2, cards: 8 8 3, held: 3}, challengers: 1}
ask: wins
answer: no
rule: bragging.win
---
game: bragging
id: bragging-win-unseen
title: {en: A last bluff that nobody calls, zh: 最后一手没人翻}
position: {rank: K, last: {seat: 4, cards: 4 6, held: 2}, challengers: none}
ask: wins
answer: yes
rule: bragging.win
---
game: bragging
format: 2
id: bragging-word-baida
tags: customs
question:
  en: A player says that a card is 百搭 (bǎidā). What is special about it?
  zh: 有人说某张牌是“百搭”。这张牌有什么特别？
choices:
  - {en: it can count as another rank, zh: 它可以当别的点数用}
  - {en: its holder leads the first round, zh: 拿到它的人先出}
  - {en: it counts as two cards, zh: 它一张算两张}
  - {en: it must be laid face up, zh: 它必须亮着出}
answer: it can count as another rank
note:
  en: 百搭 bǎidā is a wild card. Tables differ on which cards are wild, so ask before you play.
  zh: 哪些牌算百搭，各桌不一样，上桌前先问一声。
---
game: bragging
format: 2
play-through: bragging-play-queens
title: {en: Two queens, zh: 两张 Q}
seat: 1
start:
  turn: 3
  pile: none
  seats:
    1: {hand: 4 Q Q}
    2: {hand: A A 2 2 4 7 8 8 9 J K}
    3: {hand: 2 4 7 8 9 9 J Q Q K K}
    4: {hand: A A 2 4 7 7 8 9 J J K}
moves:
  - 3 play Q Q K as Q
  - say:
      en: The player opposite leads three queens. Look at your own cards.
      zh: 对家领出，报三张 Q。看看你自己的牌。
  - pose: provable
    rule: counting
  - ask: 1 challenge
    rule: challenge
    note:
      en: You were sure, so it risked nothing.
      zh: 既然能断定，翻就没有风险。
    hint:
      en: Whoever is right about a claim leads next.
      zh: 翻对了的人领出。
  - say:
      en: A king is wild, but cannot stand for a queen. Now you lead, and can win with this one play, even if it is challenged.
      zh: K 虽然是百搭，却不能顶替 Q。现在你领出，这一手就能赢，有人翻也不怕。
  - ask: 1 play 4 Q Q as 4
    hint:
      en: Which claim makes all three cards true?
      zh: 报什么点数，三张才都算真的？
    note:
      en: The queens stand for 4s. As "three queens", the 4 would have made it a lie.
      zh: 两张 Q 顶替4。要是报“三张 Q”，那张4就成了假的。
  - 2 challenge
---
game: bragging
format: 2
play-through: bragging-play-bluff-missed
title: {en: "A whole game: a bluff missed", zh: 一整局：吹牛没被抓}
seat: 1
deal:
  1: 2 5 5 5 7 7 7 9 9 9 9 J J
  2: A A 2 2 4 4 6 8 8 10 J Q K
  3: A 3d 3 3 4 4 6 6 7 8 Q Q K
  4: A 2 3 5 6 8 10 10 10 J Q K K
moves:
  - 3 play A 4 6 as J
  - 4 pass
  - say:
      en: You were still sorting your cards when the player opposite led three jacks. Now you look at your hand.
      zh: 你还在理牌，对家就领出了三张 J。这时你才看清自己的牌。
  - pose: provable
    rule: counting
  - pose: may challenge
    rule: challenge
    note:
      en: "A bluff missed: they were an ace, a 4 and a 6. Count as soon as you hear a claim."
      zh: 这个牛让他吹成了：那三张其实是 A、4、6。一听到报牌就要算。
  - say:
      en: Jacks are scarce, so the next claim of one may well be doubted. Make use of that, but keep a wild card for later.
      zh: J 没几张，再有人报 J，多半会被翻。利用这一点，不过要给后面留一张百搭。
  - ask: 1 play J as J
    rule: follow
    note:
      en: A real jack is the only card that is true for jacks.
      zh: 报 J 的时候，只有 J 才算真的。
  - 2 challenge
  - 1 play 7 7 7 as 7
  - 2 pass
  - 3 pass
  - 4 pass
  - say:
      en: The doubter took the pile, and you led your 7s. Everyone else has passed. Get rid of the card that you can least use.
      zh: 不信的人收了牌，你领出了三张7，别人都过了。把最没用的那张甩掉吧。
  - ask: 1 play 2 as 7
    rule: bluff
    note:
      en: The 2 matched nothing, so it was the card to bluff with.
      zh: 2是单张，要吹就拿它吹。
    hint:
      en: A wild card will be true in almost any round. Which card will not?
      zh: 百搭几乎哪一轮都算真的。哪张牌不行？
  - 2 pass
  - 3 play 7 as 7
  - 4 challenge
  - say:
      en: This time the table has missed your bluff. The challenge came one play too late, and found a true 7.
      zh: 这回是大家漏掉了你吹的牛。他们晚翻了一手，翻到的是一张真的7。
  - 3 play 3 as 9
  - 4 pass
  - say:
      en: You were dealt four 9s. They stayed in your hand, since you have never taken the pile.
      zh: 你起手就有四张9。你没收过牌，所以它们一直留在手里。
  - ask: 1 play 9 9 9 9 as 9
    rule: follow
    note:
      en: You could not have led all four, but a follower may add them.
      zh: 领出不能出四张，跟牌却可以。
  - 2 challenge
  - say:
      en: You lead, with four cards. Give your last play the best chance of being true.
      zh: 你领出，还剩四张。打算一下，让最后一手尽量能是真的。
  - ask: 1 play 5 5 5 as 5
    rule: lead
    note:
      en: You kept the jack, which is true for any rank from ace to 10.
      zh: 留下的 J 从 A 到10都能顶。
    hint:
      en: Which one card is true in the most rounds?
      zh: 哪一张牌在最多的轮次里都算真的？
  - 2 pass
  - 3 pass
  - 4 play 5 as 5
  - ask: 1 play J as 5
    note:
      en: The jack is wild, so this is no lie.
      zh: J 是百搭，所以这不算吹牛。
  - 2 challenge
  - say:
      en: "Three bluffs were missed in this game: the three jacks, your 2, and the single 9, which was a 3. A claim can be challenged only until the next player acts."
      zh: 这一局有三个牛没被抓：那三张 J、你的2，还有那一张9（其实是3）。下家一动手，就不能再翻了。
