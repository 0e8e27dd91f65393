# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-points-one
title: {en: Add both ends, zh: 两头加起来}
position: {hand: 3-6}
ask: points
answer: 9
rule: sichuan.deck
---
game: sichuan
id: sichuan-points-two
title: {en: "Two cards, four ends", zh: 两张牌，四个头}
position: {hand: 1-5 4-4}
ask: points
answer: 14
rule: sichuan.deck
---
game: sichuan
id: sichuan-points-heaven-man
title: {en: Heaven and Man, zh: 天牌加人牌}
position: {hand: 6-6 4-4}
ask: points
answer: 20
rule: sichuan.deck
---
game: sichuan
id: sichuan-partner-of-seven
title: {en: A 7 needs a 3, zh: 七配三}
position: {offered: 2-5}
ask: partners
answer: 3
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-eleven
title: {en: The Axe makes twenty, zh: 斧头凑二十}
position: {offered: 5-6}
ask: partners
answer: 9
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-man
title: {en: An 8 has two partners, zh: 八有两种配法}
position: {offered: 4-4}
ask: partners
answer: 2 12
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-five
title: {en: A 5 pairs with its like, zh: 五配五}
position: {offered: 2-3}
ask: partners
answer: 5
rule: sichuan.partners
---
game: sichuan
id: sichuan-called-axe
title: {en: A name alone, zh: 只听名字}
position: {offered: 5-6}
ask: called
answer: 11
rule: sichuan.deck
---
game: sichuan
id: sichuan-called-crutch
title: {en: Another name, zh: 再听一个}
position: {offered: 2-3}
ask: called
answer: 5
rule: sichuan.deck
---
game: sichuan
id: sichuan-called-stilts
title: {en: One more name, zh: 还有一个}
position: {offered: 1-6}
ask: called
answer: 7
rule: sichuan.deck
---
game: sichuan
format: 2
id: sichuan-call-tianpai
tags: calls
question:
  en: "A card is laid, and called 天牌 (tiānpái). Which pips does it show?"
  zh: 有人出牌时喊“天牌”。这张牌是什么点子？
choices:
  - {en: a six at each end, zh: 两头都是六点}
  - {en: a one at each end, zh: 两头都是一点}
  - {en: a four at each end, zh: 两头都是四点}
  - {en: a five at each end, zh: 两头都是五点}
answer: a six at each end
note:
  en: "That is Heaven, 12 points. It pairs with an 8."
  zh: 天牌是12点，配8点。
---
game: sichuan
format: 2
id: sichuan-call-meizi
tags: calls
question:
  en: "A card is laid, and called 梅子 (méizi). Which pips does it show?"
  zh: 有人出牌时喊“梅子”。这张牌是什么点子？
choices:
  - {en: a five at each end, zh: 两头都是五点}
  - {en: a three at each end, zh: 两头都是三点}
  - {en: a four at each end, zh: 两头都是四点}
  - {en: a two at each end, zh: 两头都是两点}
answer: a five at each end
note:
  en: "That is Plum, 10 points. It pairs with another 10."
  zh: 梅子是10点，配另一张10点。
---
game: sichuan
format: 2
id: sichuan-custom-which-game
tags: customs
question:
  en: "You join a table that has these long cards out. What should you ask first?"
  zh: 一桌人正在打川牌，你要加入。最该先问什么？
choices:
  - {en: which total makes a pair here, zh: 这桌凑几点算一对}
  - {en: which suit is trumps, zh: 哪门花色是主}
  - {en: who is on my team, zh: 谁和我是一家}
  - {en: whether red pips count double, zh: 红点是不是算双倍}
answer: which total makes a pair here
note:
  en: The same cards serve several games. This one pairs to 10 or 20; Fourteens (斗十四 dòu shísì) pairs to 14.
  zh: 同一副牌有好几种玩法。这里教的凑10点或20点，斗十四凑14点。
---
game: sichuan
format: 2
play-through: sichuan-play-partners
title: {en: Find the partner, zh: 找到能配的牌}
seat: 1
start:
  turn: 4
  wall: 16
  seats:
    1: {hand: 3-3 4-5 6-6 1-4 2-3}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x8"}
moves:
  - 4 discard 4-4
  - say:
      en: A hand is nearly over, and you have five cards left. Someone lays a card and calls 人牌 (rénpái).
      zh: 这一局快打完了，你还剩五张牌。有人打出一张，喊“人牌”。
  - pose: partners
    rule: partners
  - say:
      en: Eat it with the right card.
      zh: 用能配的那张牌吃下它。
    typing: {en: "Type eat, and your card's name or points.", zh: 输入“吃”，再加上你那张牌的名字或点数。}
  - ask: 1 eat 6-6
    note:
      en: 8 and 12 make 20. Your 6 would make 14, which is no pair in this game.
      zh: 8加12是20。用6点配是14，在这种玩法里不算一对。
  - 1 discard 3-3
  - 2 eat 1-3
  - 2 discard 1-1
  - say:
      en: Your 6 has gone as your discard, which leaves one card to pair. Is this its partner? Win if so, and pass if not.
      zh: 吃完你打掉了6点，只剩一张没配上。来的这张能配吗？能配就胡，不能就过。
  - ask: 1 pass
    note: {en: "9 and 2 make only 11.", zh: 9加2只有11。}
  - 3 eat 2-6
  - 3 discard 5-6
  - ask: 1 win
    hint: {en: Add its points to your 9., zh: 把它的点数和你的9点加一加。}
