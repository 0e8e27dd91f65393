# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-share-last-discard
title: {en: The last ordinary turn, zh: 最后一次正常打牌}
position: {hand: 2458m 1369p 277s 15z, tile: 4s, wall: 18}
ask: may discard
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-no-discard
title: {en: "One tile later, no discard", zh: 再少一张就不打了}
position: {hand: 1378m 2455p 469s 36z, tile: 2s, wall: 17}
ask: may discard
answer: no
rule: changchun.share-out
---
game: changchun
id: changchun-share-win
title: {en: A win on the very last tile, zh: 最后一张自摸}
position: {hand: 666m 789p 46s 123m 88s, tile: 5s, ready: yes, wall: 14}
ask: wins
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-kong-in-time
title: {en: A kong with 19 left, zh: 剩19张还能杠}
position: {hand: 888m 2467p 1359s 47z, tile: 8m, wall: 19}
ask: may kong
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-extend-late
title: {en: No extension with 18 left, zh: 剩18张不能补杠}
position: {hand: 357m 2288p 469s whirlwind 123z, tile: 4z, wall: 18}
ask: may extend 4z
answer: no
rule: changchun.share-out
