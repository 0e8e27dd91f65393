# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-bad-leads
title: {en: Two 9s against one Axe, zh: 两张九对一张斧头}
position: {hand: 4-5 4-5 5-6 2-2 1-4, offered: 4-5}
ask: must pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-bad-level
title: {en: Two 8s against Heaven and Earth, zh: 两张八对天牌地牌}
position: {hand: 3-5 3-5 1-1 6-6 2-5, offered: 3-5}
ask: must pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-owed-first
title: {en: The set comes before the discard, zh: 先成坎，再打牌}
position: {hand: 2-6 2-6 2-6 6-6 3-6 5-5}
ask: may discard 5-5
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-good-by-one
title: {en: Two Axes against one 9, zh: 两张斧头对一张九}
position: {hand: 5-6 5-6 3-6 2-4 4-6, offered: 5-6}
ask: moves
answer: [pung, pass]
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-good-by-two
title: {en: Two Heavens and no 8, zh: 两张天牌，没有八}
position: {hand: 6-6 6-6 2-5, offered: 6-6}
ask: must pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-tens-free
title: {en: Three Plums may wait, zh: 三张梅子可以不暗}
position: {hand: 5-5 5-5 5-5 1-6}
ask: must conceal
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-fourth-offered
title: {en: The fourth Bench is offered, zh: 第四张长二来了}
position: {hand: 3-6 4-6 2-5, sets: [2-2 2-2 2-2], offered: 2-2}
ask: must kong
answer: yes
rule: sichuan.fourth-card
---
game: sichuan
id: sichuan-fourth-unlike
title: {en: Another 4 is not the fourth card, zh: 别的四点不算第四张}
position: {hand: 4-4 1-4 5-6, sets: [2-2 2-2 2-2], offered: 1-3}
ask: may kong
answer: no
rule: sichuan.fourth-card
---
game: sichuan
id: sichuan-fourth-tied
title: {en: A tied fourth card may stay, zh: 成对的第四张可以不扛}
position: {hand: 1-5 1-3 4-5 5-5, sets: [1-5 1-5 1-5]}
ask: must kong
answer: no
rule: sichuan.fourth-card
