# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-waits-both
title: {en: Either end can be the pair, zh: 两头都能作将}
position: {hand: 999m 4567p 234s 678s}
ask: waits
answer: 4p 7p
rule: changchun.ready
---
game: changchun
id: changchun-waits-terminal
title: {en: Only the 5 leaves a pung, zh: 只有5万还留着刻子}
position: {hand: 5777m 345p 234s 789s}
ask: waits
answer: 5m
rule: changchun.ready
---
game: changchun
id: changchun-waits-pairs
title: {en: "In all pungs, either pair will do", zh: 飘胡时对倒也算听}
position: {hand: 111m 555p 333s 77m 88s}
ask: waits
answer: 7m 8s
rule: changchun.ready
---
game: changchun
id: changchun-waits-none
title: {en: "The shape is there, but no pung", zh: 牌型够了，没有刻子}
position: {hand: 789m 234p 567p 46s 33m}
ask: waits
answer: none
rule: changchun.ready
---
game: changchun
id: changchun-distance-ready
title: {en: Ready already, zh: 已经听牌}
position: {hand: 111m 456m 234p 79s 55s}
ask: distance
answer: 0
rule: changchun.shape
---
game: changchun
id: changchun-distance-terminal
title: {en: A terminal is still needed, zh: 还缺幺九}
position: {hand: 333m 456m 35p 567s 22s}
ask: distance
answer: 1
rule: changchun.terminal
---
game: changchun
id: changchun-discards-lone
title: {en: The lone wind goes, zh: 打掉孤张风牌}
position: {hand: 888m 123p 456p 13s 66s 4z}
ask: discards
answer: 4z
rule: changchun.shape
