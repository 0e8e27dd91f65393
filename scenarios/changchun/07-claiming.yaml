# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-chow-before
title: {en: Seat 4 plays just before seat 1, zh: 4号是1号的上家}
position: {hand: 2579m 46p 1188s 235z, tile: 5p, seat: 1, from: 4}
ask: may chow
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-chow-after
title: {en: Not from the player after you, zh: 不能吃下家的}
position: {hand: 1568m 299p 78s 1467z, tile: 9s, seat: 2, from: 3}
ask: may chow
answer: no
rule: changchun.claim
---
game: changchun
id: changchun-pung-across
title: {en: A pung from across the table, zh: 碰对家的牌}
position: {hand: 3348m 157p 269s 224z, tile: 3m, seat: 3, from: 1}
ask: may pung
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-kong-added
title: {en: The fourth tile joins your pung, zh: 第四张补到碰上}
position: {hand: 147m 2358s 156z pung 666p, tile: 6p}
ask: may kong
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-claim-list
title: {en: Three ways with one tile, zh: 一张牌三种要法}
position: {hand: 19m 3455p 2479s 135z, tile: 5p, seat: 3, from: 2}
ask: moves
answer: [chow 345p, pung, pass]
rule: changchun.claim
---
game: changchun
id: changchun-priority-pung
title: {en: The pung beats the chow, zh: 碰大过吃}
position: {tile: 6s, from: 2, claims: {3: chow, 1: pung}}
ask: taker
answer: 1
rule: changchun.priority
---
game: changchun
id: changchun-priority-wins
title: {en: The nearer of two winners, zh: 近的那家截胡}
position: {tile: 2p, from: 2, claims: {1: win, 4: win, 3: chow}}
ask: taker
answer: 4
rule: changchun.priority
