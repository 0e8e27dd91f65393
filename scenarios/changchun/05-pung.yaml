# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-pung-none
title: {en: Four chows, zh: 四副顺子}
position: {hand: 234m 678m 123p 456s 99s}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-dragon-pair
title: {en: Green dragons as the pair, zh: 发财作将}
position: {hand: 345m 234p 678p 567s 66z}
ask: wins
answer: yes
rule: changchun.pung
---
game: changchun
id: changchun-pung-wind-pair
title: {en: Winds do not excuse it, zh: 风牌作将不能免}
position: {hand: 567m 345p 123s 678s 44z}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-borrowed
title: {en: The third 9 is needed for a chow, zh: 第三张9得用在顺子里}
position: {hand: 234m 456m 78999p 35s, tile: 4s}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-reading
title: {en: Three equal chows are also three pungs, zh: 三副相同的顺子也是三副刻子}
position: {hand: 789m 444555666p 22s}
ask: wins
answer: yes
rule: changchun.pung
---
game: changchun
id: changchun-pung-dragon-chow
title: {en: The dragon chow is only a chow, zh: 中发白只是顺子}
position: {hand: 123m 345p 678s 567z 44m}
ask: wins
answer: no
rule: changchun.pung
