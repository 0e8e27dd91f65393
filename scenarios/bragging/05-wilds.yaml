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
  en: 百搭 is a wild card. Tables differ on which cards are wild, so ask before you play.
  zh: 哪些牌算百搭，各桌不一样，上桌前先问一声。
