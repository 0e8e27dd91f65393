# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-spare-simple
title: {en: One card has no partner, zh: 只有一张配不上}
position: {hand: 2-2 1-5 3-6 5-6 2-6}
ask: spare
answer: 2-6
rule: sichuan.partners
---
game: sichuan
id: sichuan-spare-whole-side
title: {en: Both 7s are spare, zh: 两张七都算单张}
position: {hand: 1-2 1-6 3-4 4-6 5-5}
ask: spare
answer: 1-6 3-4
rule: sichuan.partners
---
game: sichuan
id: sichuan-spare-none
title: {en: Heaven and Earth tie two 8s, zh: 天地正好配两张八}
position: {hand: 1-1 6-6 2-6 3-5 1-4 2-3}
ask: spare
answer: none
rule: sichuan.partners
---
game: sichuan
id: sichuan-break-nine
title: {en: The 9 is tied to the Axe, zh: 九点配着斧头}
position: {hand: 3-6 5-6 2-5 4-6}
ask: may discard 3-6
answer: no
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-extra-eight
title: {en: One 8 too many, zh: 八多了一张}
position: {hand: 1-1 2-6 4-4 1-4}
ask: may discard 4-4
answer: yes
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-two-fives
title: {en: Two 5s are a pair, zh: 两张五是一对}
position: {hand: 1-4 2-3 3-3 4-5}
ask: may discard 2-3
answer: no
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-list
title: {en: Find every discard, zh: 找出所有能打的牌}
position: {hand: 2-2 2-4 1-6 4-6 5-5 6-6}
ask: moves
answer: [discard 1-6, discard 6-6]
rule: sichuan.no-break
