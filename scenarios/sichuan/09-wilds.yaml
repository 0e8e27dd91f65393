# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-wild-may-eat
title: {en: "The wild may eat, or not", zh: 百搭可吃可不吃}
position: {hand: listen 2-2 3-4, offered: 3-6}
ask: moves
answer: [eat listen, pass]
rule: sichuan.wild-pair
---
game: sichuan
id: sichuan-wild-partner-first
title: {en: The spare partner goes first, zh: 有单张就先用单张}
position: {hand: god 3-5 2-5 4-6 1-3, offered: 1-1}
ask: may eat god
answer: no
rule: sichuan.wild-pair
---
game: sichuan
id: sichuan-wild-offered
title: {en: An offered wild must be eaten, zh: 来的是百搭也必须吃}
position: {hand: 2-6 3-6 1-4, offered: god}
ask: must eat
answer: yes
rule: sichuan.wild-pair
---
game: sichuan
id: sichuan-wild-wins
title: {en: A wild takes the last spare card, zh: 百搭配上最后一张单张}
position: {hand: listen 1-6 2-2 1-5}
ask: wins
answer: yes
rule: sichuan.wild-pair
---
game: sichuan
id: sichuan-wild-set
title: {en: Both 3s and a wild, zh: 两张 1-2 加百搭}
position: {hand: listen 1-2 1-2 4-4 3-6 5-5}
ask: may conceal wild
answer: yes
rule: sichuan.wild-set
---
game: sichuan
id: sichuan-wild-no-pung
title: {en: That set cannot be punged, zh: 这种坎不能碰}
position: {hand: 1-2 1-2 1-6 2-5 2-4, offered: god}
ask: may pung
answer: no
rule: sichuan.wild-set
---
game: sichuan
id: sichuan-wild-kong
title: {en: The last of the four, zh: 四张里的最后一张}
position: {hand: god listen 1-2 2-6 3-3 4-5 5-5, offered: 1-2}
ask: must kong
answer: yes
rule: sichuan.wild-kong
---
game: sichuan
id: sichuan-wild-kong-early
title: {en: Two of the four are too few, zh: 只有两张还不够}
position: {hand: god 1-2 2-2 4-4 3-6, offered: listen}
ask: may kong
answer: no
rule: sichuan.wild-kong
---
game: sichuan
format: 2
id: sichuan-call-tingyong
tags: calls
question:
  en: "A card is flipped, and called 听用 (tīngyòng). What is it?"
  zh: 翻出一张牌，有人喊“听用”。这是什么牌？
choices:
  - {en: a wild, zh: 一张百搭}
  - {en: one of the three kinds of 7, zh: 三种七里的一种}
  - {en: the card with most points, zh: 点数最大的牌}
  - {en: the card with fewest points, zh: 点数最小的牌}
answer: a wild
note:
  en: That is Listener. The other wild is God of Wealth (财神 cáishén).
  zh: 另一张百搭是财神，用法一样。
---
game: sichuan
format: 2
play-through: sichuan-play-wilds
title: {en: "One wild held, one offered", zh: 手里一张百搭，又来一张}
seat: 1
start:
  turn: 4
  wall: 15
  seats:
    1: {hand: god 2-5 5-6 2-2 6-6 4-6 1-4}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x8"}
moves:
  - 4 discard 3-4
  - say:
      en: You hold a wild, and no 3 for this 7.
      zh: 你手里有一张百搭，没有能配这张7点的3点。
  - pose: must eat
    rule: wild-pair
  - 1 pass
  - 1 flip listen
  - say:
      en: You kept your wild, and then flipped the other one.
      zh: 你把百搭留着没用，接着又翻出了另一张百搭。
  - pose: may pass
    rule: wild-pair
  - 1 eat 4-6
  - 1 discard 2-5
  - 2 flip 3-6
  - say:
      en: You ate the wild with your 10, and discarded the 7. Now two of your cards would pair with this 9.
      zh: 你用10点吃了那张百搭，打了7点。现在你有两张牌都能配这张9点。
  - ask: 1 eat 5-6
    rule: wild-pair
    note: {en: A wild may not eat while you have a spare partner., zh: 有能配的单张时，不能用百搭吃。}
  - 1 discard 1-4
  - 2 flip 4-4
  - ask: 1 win
    rule: wild-pair
    hint: {en: "If you took it, what would be left for the wild?", zh: 要了这张以后，还剩什么给百搭配？}
