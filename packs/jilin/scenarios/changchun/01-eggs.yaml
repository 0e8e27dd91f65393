# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: jilin-nines
title: {en: The three nines are an egg, zh: 三张9是一个蛋}
position: {hand: 2459m 3679p 289s 15z, tile: 6m, first-turn: yes}
ask: may whirlwind 9m9p9s
answer: yes
rule: changchun.whirlwind
---
game: changchun
id: jilin-mixed
title: {en: Ones and nines do not mix, zh: 1和9不能混}
position: {hand: 1468m 1357p 249s 26z, tile: 5s, first-turn: yes}
ask: may whirlwind 1m1p9s
answer: no
rule: changchun.whirlwind
---
game: changchun
id: jilin-no-suit
title: {en: The egg brings no bamboo, zh: 蛋里的条不算一门}
position: {hand: 234m 678m 345p 77p whirlwind 9m9p9s}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: jilin-bird-wind
title: {en: The bird as a third wind, zh: 小鸡顶第三种风}
position: {hand: 2568m 347p 1469s 24z, tile: 8p, first-turn: yes}
ask: may whirlwind 1s24z
answer: yes
rule: changchun.whirlwind
---
game: changchun
id: jilin-two-birds
title: {en: Two birds and one dragon, zh: 两只小鸡加一张箭牌}
position: {hand: 3577m 2468p 1158s 7z, tile: 2m, first-turn: yes}
ask: may whirlwind 11s7z
answer: yes
rule: changchun.whirlwind
---
game: changchun
id: jilin-bird-extends
title: {en: The bird extends the dragons, zh: 小鸡补到中发白上}
position: {hand: 2367m 458p 359s whirlwind 567z, tile: 1s}
ask: may extend 1s
answer: yes
rule: changchun.extend
---
game: changchun
id: jilin-nine-extends
title: {en: A 9 does not extend the ones, zh: 9不能补到幺蛋上}
position: {hand: 2458m 367p 246s whirlwind 1m1p1s, tile: 9p}
ask: may extend 9p
answer: no
rule: changchun.extend
---
game: changchun
id: jilin-egg-money
title: {en: Each added tile is paid for, zh: 补一张多一份钱}
position: {hand: 3468m 257p 379s whirlwind 99m9p19s}
ask: kong-pay
answer: 6
rule: changchun.kong-pay
