# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-whirlwind-winds
title: {en: "South, West and North", zh: 南西北}
position: {hand: 258m 3467p 159s 234z, tile: 7m, first-turn: yes}
ask: may whirlwind 234z
answer: yes
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-mixed
title: {en: Winds and dragons do not mix, zh: 风牌箭牌不能混}
position: {hand: 147m 2289p 356s 127z, tile: 8s, first-turn: yes}
ask: may whirlwind 127z
answer: no
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-late
title: {en: The third dragon comes too late, zh: 第三张箭牌来晚了}
position: {hand: 3469m 158p 2477s 56z, tile: 7z}
ask: may whirlwind
answer: no
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-serves
title: {en: Pung and terminal in one, zh: 刻子幺九都有了}
position: {hand: 345m 567p 234s 88m whirlwind 134z}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-extend-repeat
title: {en: A second Red is welcome, zh: 再来一张红中也能补}
position: {hand: 2468m 357p 129s whirlwind 567z, tile: 7z}
ask: may extend 7z
answer: yes
rule: changchun.extend
---
game: changchun
id: changchun-extend-stranger
title: {en: A dragon does not join winds, zh: 箭牌不能补到风牌上}
position: {hand: 137m 4589p 266s whirlwind 124z, tile: 5z}
ask: may extend 5z
answer: no
rule: changchun.extend
---
game: changchun
id: changchun-rob-pung
title: {en: Pung the added dragon, zh: 抢碰别人补的箭牌}
position: {hand: 159m 2367p 348s 166z, tile: 6z, by: robbed, from: 2}
ask: may pung
answer: yes
rule: changchun.rob
---
game: changchun
id: changchun-rob-chow
title: {en: No chow from an added tile, zh: 补的牌不能吃}
position: {hand: 2288m 45p 1379s 234z, tile: 6p, by: robbed-kong, from: 4}
ask: may chow
answer: no
rule: changchun.rob
---
game: changchun
id: changchun-rob-win
title: {en: A win on the fourth tile, zh: 抢杠胡}
position: {hand: 111m 678m 345s 79p 22s, tile: 8p, by: robbed-kong, from: 3, ready: yes}
ask: wins
answer: yes
rule: changchun.rob
