# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-waits-both
title: {en: Either end of the run, zh: 两头都能胡}
position: {hand: 999m 56p 234s 678s 44m}
ask: waits
answer: 4p 7p
rule: changchun.ready
---
game: changchun
id: changchun-waits-terminal
title: {en: Only the 9 gives a terminal, zh: 只有9能带上幺九}
position: {hand: 444m 345p 567p 78s 22m}
ask: waits
answer: 9s
rule: changchun.ready
---
game: changchun
id: changchun-waits-pairs
title: {en: Either pair becomes the pung, zh: 哪一对都能成刻子}
position: {hand: 123m 567p 345s 77m 88s}
ask: waits
answer: 7m 8s
rule: changchun.ready
---
game: changchun
id: changchun-waits-none
title: {en: "The shape is there, but no pung", zh: 牌型够了，没有刻子}
position: {hand: 789m 234p 567p 45s 33m}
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
position: {hand: 333m 456m 34p 567s 22s}
ask: distance
answer: 1
rule: changchun.terminal
---
game: changchun
id: changchun-discards-lone
title: {en: The lone wind goes, zh: 打掉孤张风牌}
position: {hand: 888m 123p 456p 34s 66s 4z}
ask: discards
answer: 4z
rule: changchun.shape
