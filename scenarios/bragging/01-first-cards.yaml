# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-starter
title: {en: The 3 of diamonds starts, zh: 方块3先出}
position: {hand: 2s 3d 6h 6c 9d Js Kh}
ask: starts
answer: yes
rule: bragging.deal
---
game: bragging
id: bragging-other-threes
title: {en: Other 3s do not start, zh: 别的3不算}
position: {hand: 3c 3h 3s 5d 8d Qc}
ask: starts
answer: no
rule: bragging.deal
---
game: bragging
id: bragging-five-players
title: {en: "Five players, one deck", zh: 五个人一副牌}
position: {players: 5}
ask: decks
answer: 1
rule: bragging.deal
---
game: bragging
id: bragging-six-players
title: {en: "Six players, two decks", zh: 六个人两副牌}
position: {players: 6}
ask: decks
answer: 2
rule: bragging.deal
---
game: bragging
id: bragging-lead-three
title: {en: Three cards may be led, zh: 领出三张可以}
position: {hand: 2 5 8 8 8 10}
ask: may play 8 8 8 as 8
answer: yes
rule: bragging.lead
---
game: bragging
id: bragging-lead-four
title: {en: "Four are too many, even if true", zh: 四张太多，真的也不行}
position: {hand: A 6 6 6 6 9}
ask: may play 6 6 6 6 as 6
answer: no
rule: bragging.lead
---
game: bragging
id: bragging-lead-pass
title: {en: A poor hand must still lead, zh: 牌再差也得领出}
position: {hand: 2 4 7 10}
ask: may pass
answer: no
rule: bragging.lead
---
game: bragging
id: bragging-bluff-absent-rank
title: {en: Claim a rank that you do not hold, zh: 报一个手里没有的点数}
position: {hand: 2 4 9 9 10}
ask: may play 2 4 as A
answer: yes
rule: bragging.bluff
---
game: bragging
id: bragging-bluff-one-short
title: {en: You cannot lay a second 7, zh: 只有一张7就出不了两张}
position: {hand: 4 7 8 10}
ask: may play 7 7 as 7
answer: no
rule: bragging.bluff
