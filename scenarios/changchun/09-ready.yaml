# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-ready-yes
title: {en: Discard the odd tile and declare, zh: 打掉闲张报听}
position: {hand: 222m 789m 46p 678s 33s, tile: 2z, ready: no}
ask: may ready 2z
answer: yes
rule: changchun.ready
---
game: changchun
id: changchun-ready-no-suit
title: {en: No wait without dots, zh: 缺筒就不算听}
position: {hand: 111m 456m 234s 57s 99s, tile: 3z, ready: no}
ask: may ready 3z
answer: no
rule: changchun.ready
---
game: changchun
id: changchun-ready-forgot
title: {en: "A full hand, undeclared", zh: 牌齐了却没报听}
position: {hand: 567m 999p 12s 456s 77m, tile: 3s, from: 3, ready: no}
ask: wins
answer: no
rule: changchun.ready
---
game: changchun
id: changchun-locked-swap
title: {en: No swapping tiles now, zh: 不能再换牌}
position: {hand: 777m 123p 46s 789s 22p, tile: 7s, ready: yes}
ask: may discard 4s
answer: no
rule: changchun.locked
---
game: changchun
id: changchun-locked-kong
title: {en: This kong changes nothing, zh: 这个杠不影响听牌}
position: {hand: 999m 345p 678p 24s 66s, tile: 9m, ready: yes}
ask: may kong
answer: yes
rule: changchun.locked
---
game: changchun
id: changchun-locked-kong-breaks
title: {en: This kong would lose waits, zh: 这个杠会改变听牌}
position: {hand: 789m 3335p 111s 456s, tile: 3p, from: 2, ready: yes}
ask: may kong
answer: no
rule: changchun.locked
---
game: changchun
id: changchun-first-discard
title: {en: On the dealer's first discard, zh: 胡庄家的第一张}
position: {hand: 444m 12p 567p 345s 88s, tile: 3p, seat: 3, dealer: 1, from: 1, first-turn: yes, ready: no}
ask: wins
answer: yes
rule: changchun.first-turn
---
game: changchun
id: changchun-first-other
title: {en: Not on anyone else's, zh: 别人的第一张不算}
position: {hand: 678m 222p 789s 35s 11m, tile: 4s, seat: 4, dealer: 1, from: 2, first-turn: yes, ready: no}
ask: wins
answer: no
rule: changchun.first-turn
---
game: changchun
format: 2
id: changchun-call-shangting
tags: calls
question:
  en: A player discards and says 上听 (shàngtīng). What are they telling the table?
  zh: 有人打出一张，说“上听”。他在告诉大家什么？
choices:
  - {en: they have won, zh: 他已经胡了}
  - {en: they are one tile from winning, zh: 他只差一张就胡}
  - {en: they want the last discard, zh: 他要上家刚打的牌}
  - {en: they give up this hand, zh: 他这局不打算胡了}
answer: they are one tile from winning
note: {en: 上听 shàngtīng is the table's word for declaring ready (报听 bàotīng)., zh: 牌桌上，报听也叫“上听”。}
