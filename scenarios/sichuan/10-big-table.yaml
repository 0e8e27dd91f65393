# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-small-passes
title: {en: A small hand lets a partner go, zh: 小家放过能配的牌}
position: {hand: 2-2 3-6 1-6, small: yes, offered: 1-5}
ask: may pass
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-pungs
title: {en: It still owes its sets, zh: 该碰还是要碰}
position: {hand: 2-6 2-6 4-6, small: yes, offered: 2-6}
ask: must pung
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-no-win
title: {en: No win on another's card, zh: 不能胡别人的牌}
position: {hand: 1-4 2-3 5-6, small: yes, offered: 4-5}
ask: wins
answer: no
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-wins
title: {en: A win on its own flip, zh: 胡自己翻的牌}
position: {hand: 1-3 3-3 4-6 5-5, small: yes}
ask: wins
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-bonus-earned
title: {en: All three Cats are out, zh: 三张猫猫都出来了}
position: {hand: 1-5, small: yes, passed: 1-5 1-5 1-5 4-4}
ask: bonus
answer: yes
rule: sichuan.seventh-bonus
---
game: sichuan
id: sichuan-bonus-unlike
title: {en: Another 9 does not count, zh: 别的九点不算}
position: {hand: 4-5, small: yes, passed: 4-5 4-5 3-6}
ask: bonus
answer: no
rule: sichuan.seventh-bonus
