# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-waits-both
title: {en: Either end can be the pair, zh: 两头都能作将}
position: {hand: 999m 4567p 234s 678s}
ask: waits
answer: 4p 7p
rule: changchun.ready
---
game: changchun
id: changchun-waits-terminal
title: {en: Only the 5 leaves a pung, zh: 只有5万还留着刻子}
position: {hand: 5777m 345p 234s 789s}
ask: waits
answer: 5m
rule: changchun.ready
---
game: changchun
id: changchun-waits-pairs
title: {en: "In all pungs, either pair will do", zh: 飘胡时对倒也算听}
position: {hand: 111m 555p 333s 77m 88s}
ask: waits
answer: 7m 8s
rule: changchun.ready
---
game: changchun
id: changchun-waits-none
title: {en: "The shape is there, but no pung", zh: 牌型够了，没有刻子}
position: {hand: 789m 234p 567p 46s 33m}
ask: waits
answer: none
rule: changchun.ready
---
game: changchun
id: changchun-distance-ready
title: {en: Ready already, zh: 已经听牌}
position: {hand: 111m 456m 234p 79s 55s}
ask: distance
answer: 0
rule: changchun.shape
---
game: changchun
id: changchun-distance-terminal
title: {en: A terminal is still needed, zh: 还缺幺九}
position: {hand: 333m 456m 35p 567s 22s}
ask: distance
answer: 1
rule: changchun.terminal
---
game: changchun
id: changchun-discards-lone
title: {en: The lone wind goes, zh: 打掉孤张风牌}
position: {hand: 888m 123p 456p 13s 66s 4z}
ask: discards
answer: 4z
rule: changchun.shape
---
game: changchun
format: 2
play-through: changchun-play-waits
title: {en: Fewer waits than it seems, zh: 听的比看着少}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 999m 1245p 5578s 14z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 6s
  - ask: 1 discard 4z
    also: [discard 1z]
    hint: {en: "Which tiles are furthest from making a set?", zh: 哪几张离成副最远？}
  - pose: distance
  - 2 discard 1m
  - 3 discard 2z
  - 4 discard 9p
  - 1 draw 3p
  - ask: 1 ready 1z
    rule: ready
    hint: {en: One discard leaves you a wait. Say so as you make it., zh: 有一张打掉就听牌了，打的时候要报听。}
  - pose: waits
    rule: minimum
    hint:
      en: Two tiles would finish the shape. Is each of them a hard wait?
      zh: 有两张牌能凑成牌型。它们都够夹胡起步吗？
    note:
      en: A 3p is the edge of 1p 2p 3p. A 6p fits the shape, but only at the open end of 4p 5p.
      zh: 3筒是1筒 2筒 3筒的边张。6筒也能凑成牌型，可那是4筒 5筒的两头听。
  - 2 discard 6p
  - 3 discard 3p
  - ask: 1 win
