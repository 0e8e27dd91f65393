# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-points-one
title: {en: Add both ends, zh: 两头加起来}
position: {hand: 3-6}
ask: points
answer: 9
rule: sichuan.deck
---
game: sichuan
id: sichuan-points-two
title: {en: "Two cards, four ends", zh: 两张牌，四个头}
position: {hand: 1-5 4-4}
ask: points
answer: 14
rule: sichuan.deck
---
game: sichuan
id: sichuan-points-heaven-man
title: {en: Heaven and Man, zh: 天牌加人牌}
position: {hand: 6-6 4-4}
ask: points
answer: 20
rule: sichuan.deck
---
game: sichuan
id: sichuan-partner-of-seven
title: {en: A 7 needs a 3, zh: 七配三}
position: {offered: 2-5}
ask: partners
answer: 3
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-eleven
title: {en: The Axe makes twenty, zh: 斧头凑二十}
position: {offered: 5-6}
ask: partners
answer: 9
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-man
title: {en: An 8 has two partners, zh: 八有两种配法}
position: {offered: 4-4}
ask: partners
answer: 2 12
rule: sichuan.partners
---
game: sichuan
id: sichuan-partner-of-five
title: {en: A 5 pairs with its like, zh: 五配五}
position: {offered: 2-3}
ask: partners
answer: 5
rule: sichuan.partners
---
game: sichuan
id: sichuan-called-axe
title: {en: A name alone, zh: 只听名字}
position: {offered: 5-6}
ask: called
answer: 11
rule: sichuan.deck
---
game: sichuan
id: sichuan-called-crutch
title: {en: Another name, zh: 再听一个}
position: {offered: 2-3}
ask: called
answer: 5
rule: sichuan.deck
---
game: sichuan
id: sichuan-called-stilts
title: {en: One more name, zh: 还有一个}
position: {offered: 1-6}
ask: called
answer: 7
rule: sichuan.deck
