# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-terminal-nine
title: {en: One 9 at the end of a chow, zh: 顺子末尾的一张9}
position: {hand: 345m 666p 789p 234s 55s}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-none
title: {en: Nothing but middle tiles, zh: 全是中张}
position: {hand: 345m 888m 567p 234s 66s}
ask: wins
answer: no
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-wind
title: {en: A pair of winds will do, zh: 一对风牌就行}
position: {hand: 567m 333p 456p 678s 33z}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-pairs
title: {en: Seven middle pairs, zh: 全是中张的七对}
position: {hand: 3366m 224488p 5577s}
ask: wins
answer: no
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-pure
title: {en: "One suit, but no 1 or 9", zh: 清一色却没有幺九}
position: {hand: 222m 345m 456m 678m 88m}
ask: wins
answer: no
rule: changchun.terminal
