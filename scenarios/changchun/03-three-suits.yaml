# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-suits-pair
title: {en: The pair brings the third suit, zh: 将牌凑上第三门}
position: {hand: 123m 555m 345p 678p 44s}
ask: wins
answer: yes
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-no-dots
title: {en: No dots, zh: 缺筒}
position: {hand: 234m 789m 333s 456s 88s}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-honours
title: {en: Honours are not a third suit, zh: 字牌不算一门}
position: {hand: 345p 678p 123s 444z 77s}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-pure
title: {en: All bamboo, zh: 全是条}
position: {hand: 111s 234s 567s 789s 44s}
ask: wins
answer: yes
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-impure
title: {en: One honour pung spoils it, zh: 带一副字牌就不是清一色}
position: {hand: 234p 567p 789p 777z 22p}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-house
title: {en: A table that allows a missing suit, zh: 带缺门的牌桌}
house: {three-suits: no}
position: {hand: 999m 345m 234p 567p 88p}
ask: wins
answer: yes
rule: changchun.three-suits
