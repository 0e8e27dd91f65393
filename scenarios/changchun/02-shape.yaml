# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-shape-plain
title: {en: Four sets and a pair, zh: 四副加一对}
position: {hand: 345m 777p 123s 678s 11z}
ask: wins
answer: yes
rule: changchun.shape
---
game: changchun
id: changchun-shape-wraps
title: {en: "8, 9, 1 is no chow", zh: 八九一不是顺子}
position: {hand: 189m 444p 234s 567s 66p}
ask: wins
answer: no
rule: changchun.shape
---
game: changchun
id: changchun-shape-winds
title: {en: Three winds are no chow, zh: 三种风不是顺子}
position: {hand: 666m 234p 789s 123z 22s}
ask: wins
answer: no
rule: changchun.shape
---
game: changchun
id: changchun-dragons-chow
title: {en: The dragons make the fourth set, zh: 中发白是第四副}
position: {hand: 456m 888p 234s 567z 33m}
ask: wins
answer: yes
rule: changchun.dragon-chow
---
game: changchun
id: changchun-dragons-off
title: {en: Not at every table, zh: 不是每桌都这么打}
house: {dragon-chow: no}
position: {hand: 333m 678p 345s 567z 99s}
ask: wins
answer: no
rule: changchun.dragon-chow
---
game: changchun
id: changchun-shape-seven
title: {en: "Seven pairs, two of them alike", zh: 七对里有四张一样的}
position: {hand: 2299m 4444p 3388s 66z}
ask: wins
answer: yes
rule: changchun.shape
---
game: changchun
id: changchun-chow-all-pungs
title: {en: Four pungs need no chow, zh: 四副刻子不用顺子}
position: {hand: 222m 999m 555p 777s 44p}
ask: chow-excused
answer: yes
rule: changchun.chow
---
game: changchun
id: changchun-chow-ordinary
title: {en: An ordinary hand has one anyway, zh: 普通的牌自然有顺子}
position: {hand: 111m 444p 666s 789s 22z}
ask: chow-excused
answer: no
rule: changchun.chow
---
game: changchun
format: 2
id: changchun-call-hu
tags: calls
question: {en: "Someone calls 胡 (hú). What has happened?", zh: 有人喊“胡”。这是怎么了？}
choices:
  - {en: they need just one more tile, zh: 他只差一张牌了}
  - {en: they want the discard for a run, zh: 他要这张牌凑顺子}
  - {en: they think the deal was wrong, zh: 他觉得牌抓错了}
  - {en: they have won, zh: 他赢了这一局}
answer: they have won
note: {en: "They show their tiles, and the hand is over.", zh: 他把牌亮出来，这一局就结束了。}
---
game: changchun
format: 2
id: changchun-call-zhang
tags: calls
question:
  en: A player shows a win, points at some tiles and says 掌 (zhǎng). Which part of the hand is that?
  zh: 有人胡了，指着几张牌说这是“掌”。他指的是哪部分？
choices:
  - {en: the pair, zh: 那一对}
  - {en: a chow, zh: 一副顺子}
  - {en: a pung, zh: 一副刻子}
  - {en: the honours, zh: 所有字牌}
answer: the pair
note:
  en: 掌 zhǎng is the table's word for the pair, which books call 将 jiàng.
  zh: 那一对书上叫“将”，牌桌上叫“掌”。
---
game: changchun
format: 2
play-through: changchun-play-shape
title: {en: "Which three make a set?", zh: 哪三张算一副？}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 222m 456p 15589s 67z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 5z
  - pose: wins
    rule: shape
    note: {en: "8s 9s 1s is no chow: a run stops at 9.", zh: 8条 9条 1条不是顺子，顺子到9就到头了。}
  - say:
      en: One discard leaves you a single tile from four sets and a pair. Find it, and declare ready.
      zh: 有一张牌，打掉它就只差一张凑成四副加一对。找出来，报听。
    typing: {en: Type ready and the tile to discard., zh: 输入“报听”和要打的那张牌。}
  - ask: 1 ready 1s
    hint: {en: The three dragons are not loose tiles., zh: 中、发、白不是散牌。}
    note:
      en: White, Green and Red are a chow, so 8s 9s needs only a 7s.
      zh: 中发白是一副顺子，8条 9条只差一张7条。
  - 2 discard 9p
  - 3 discard 7s
  - ask: 1 win
    rule: dragon-chow
