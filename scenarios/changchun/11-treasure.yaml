# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-treasure-drawn
title: {en: A drawn treasure wins, zh: 摸到宝就胡}
position: {hand: 555m 123p 79s 456s 88m, ready: yes, treasure: 6p, tile: 6p}
ask: wins
answer: yes
rule: changchun.treasure
---
game: changchun
id: changchun-treasure-discarded
title: {en: A discarded one does not, zh: 别人打的宝不算}
position: {hand: 999m 234m 57p 678s 33s, ready: yes, treasure: 2z, tile: 2z, from: 4}
ask: wins
answer: no
rule: changchun.treasure
---
game: changchun
id: changchun-match-yes
title: {en: The treasure is your wait, zh: 宝正是你听的牌}
position: {hand: 777m 57p 123s 567s 22m, ready: yes, treasure: 6p, by: treasure}
ask: wins
answer: yes
rule: changchun.treasure-match
---
game: changchun
id: changchun-match-no-terminal
title: {en: "It fits the shape, but is no wait", zh: 能凑成牌型，却不是你听的牌}
position: {hand: 123m 567m 456s 7778p, ready: yes, treasure: 6p, by: treasure}
ask: wins
answer: no
rule: changchun.treasure-match
---
game: changchun
id: changchun-change-two
title: {en: One copy is still out there, zh: 还有一张没出来}
position: {hand: 111p 345m 68s 789m 55s, ready: yes, treasure: 9p, by: treasure, shown: 99p 4z}
ask: may change-treasure
answer: no
rule: changchun.treasure-change
---
game: changchun
id: changchun-change-own-pung
title: {en: Your own pung shows all three, zh: 自己碰的就是那三张}
position: {hand: 234m 789p 46s 99s pung 222z, ready: yes, treasure: 2z, by: treasure}
ask: must change-treasure
answer: yes
rule: changchun.treasure-change
