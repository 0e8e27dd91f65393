# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-terminals-ends
title: {en: The ends of the suits, zh: 每门的两头}
position: {hand: 125m 469p 38s}
ask: terminals
answer: 1m 9p
rule: changchun.terminal
---
game: changchun
id: changchun-terminals-honours
title: {en: Honours count too, zh: 字牌也算}
position: {hand: 28m 7p 45s 37z}
ask: terminals
answer: 3z 7z
rule: changchun.terminal
---
game: changchun
id: changchun-unseen-one
title: {en: Three copies in view, zh: 看得见三张}
position: {hand: 2346m 5778p 23s 115z, tile: 7p}
ask: unseen
answer: 1
rule: changchun.tiles
---
game: changchun
id: changchun-unseen-table
title: {en: Count the table as well, zh: 桌上的也要数}
position: {hand: 1389m 246p 3569s 26z, tile: 4z, shown: 9m 1p 4z}
ask: unseen
answer: 2
rule: changchun.tiles
---
game: changchun
id: changchun-discard-any
title: {en: Any tile may go, zh: 哪张都能打}
position: {hand: 1259m 347p 2688s 15z, tile: 5p}
ask: may discard 9m
answer: yes
rule: changchun.tiles
---
game: changchun
id: changchun-discard-needed
title: {en: A turn ends with a discard, zh: 摸了就得打}
position: {hand: 2477m 1589p 346s 23z, tile: 7s}
ask: may pass
answer: no
rule: changchun.tiles
---
game: changchun
id: changchun-name-five
title: {en: Five characters, zh: 五万}
position: {tile: 5m}
ask: name
answer: 5m
rule: changchun.tiles
---
game: changchun
id: changchun-name-bird
title: {en: The bird, zh: 幺鸡}
position: {tile: 1s}
ask: name
answer: 1s
rule: changchun.tiles
---
game: changchun
id: changchun-name-seven
title: {en: Seven characters, zh: 七万}
position: {tile: 7m}
ask: name
answer: 7m
rule: changchun.tiles
---
game: changchun
id: changchun-name-west
title: {en: A wind, zh: 一张风牌}
position: {tile: 3z}
ask: name
answer: 3z
rule: changchun.tiles
---
game: changchun
id: changchun-name-white
title: {en: The blank tile, zh: 白板}
position: {tile: 5z}
ask: name
answer: 5z
rule: changchun.tiles
