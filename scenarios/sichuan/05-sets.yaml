# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-pung-tied
title: {en: Tied cards may still pung, zh: 成对的牌也能碰}
position: {hand: 3-6 3-6 5-6 5-6 1-4, offered: 3-6}
ask: may pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-pung-unlike
title: {en: "Three 8s, but not alike", zh: 三张八，花样不同}
position: {hand: 2-6 2-6 5-5, offered: 3-5}
ask: may pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-pung-is-kong
title: {en: With three in hand it is a kong, zh: 手里三张就是扛}
position: {hand: 4-4 4-4 4-4 1-3 2-3, offered: 4-4}
ask: may pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-steal-pung
title: {en: A pung steals one, zh: 碰偷一张}
position: {hand: 1-5 1-5 4-6, offered: 1-5}
ask: steals
answer: 1
rule: sichuan.steal
---
game: sichuan
id: sichuan-steal-kong
title: {en: A kong steals two, zh: 扛偷两张}
position: {hand: 4-5 4-5 4-5 2-2 1-4, offered: 4-5}
ask: steals
answer: 2
rule: sichuan.steal
---
game: sichuan
id: sichuan-steal-eat
title: {en: An eat steals none, zh: 吃不偷}
position: {hand: 2-2 3-4 5-5, offered: 3-3}
ask: steals
answer: 0
rule: sichuan.steal
