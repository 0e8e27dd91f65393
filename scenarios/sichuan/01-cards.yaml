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
