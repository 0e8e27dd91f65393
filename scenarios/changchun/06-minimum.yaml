# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-minimum-middle
title: {en: The middle of a chow, zh: 夹在中间}
position: {hand: 777m 57p 123s 456s 99m, tile: 6p}
ask: wins
answer: yes
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-two-sided
title: {en: A run open at both ends, zh: 两头听}
position: {hand: 444m 67p 234s 789s 22p, tile: 8p}
ask: wins
answer: no
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-edge
title: {en: The 7 of 7-8-9, zh: 边七}
position: {hand: 89m 333p 456p 567s 22s, tile: 7m}
ask: wins
answer: yes
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-false-edge
title: {en: The 9 of 7-8-9 is no edge, zh: 789的9不是边张}
position: {hand: 78m 555p 234s 678s 44p, tile: 9m}
ask: wins
answer: no
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-two-pairs
title: {en: One of two pairs, zh: 对倒}
position: {hand: 123m 678p 345s 66m 88s, tile: 8s}
ask: wins
answer: no
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-all-pungs
title: {en: "Two pairs, in all pungs", zh: 飘胡的对倒}
position: {hand: 222m 999p 444s 66m 77s, tile: 7s}
ask: wins
answer: yes
rule: changchun.minimum
---
game: changchun
id: changchun-minimum-reading
title: {en: Read the 6 as the pair, zh: 把6看成将牌}
position: {hand: 888m 3456p 123s 567s, tile: 6p}
ask: wins
answer: yes
rule: changchun.minimum
---
game: changchun
format: 2
play-through: changchun-play-minimum
title: {en: "One tile or two?", zh: 听一张还是听两张}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 999m 467p 1255678s, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 3s
  - say:
      en: Three sets and a pair are done. Two of your three dots will make the last set. Declare ready with the other.
      zh: 三副加一对都有了。三张筒子里留两张凑最后一副，打另一张报听。
  - ask: 1 ready 7p
    hint:
      en: The tile that you wait for must be a middle, an edge or the pair.
      zh: 等的那张得是夹、边或者单吊。
    note:
      en: 6p 7p is open at both ends, which is too easy. 4p 6p waits for the middle.
      zh: 6筒 7筒是两头听，不够起步；4筒 6筒等的是夹。
  - 2 discard 1z
  - 3 discard 5p
  - ask: 1 win
    rule: minimum
