# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-first-wraps
title: {en: Seven points round four seats, zh: 四个人数七点}
position: {players: 4, from: 1, cut: 3-4}
ask: first
answer: 3
rule: sichuan.deal
---
game: sichuan
id: sichuan-first-cutter
title: {en: The count comes back to the cutter, zh: 正好数回切牌的人}
position: {players: 3, from: 2, cut: 2-2}
ask: first
answer: 2
rule: sichuan.deal
---
game: sichuan
id: sichuan-flip-next
title: {en: The next seat flips, zh: 下家翻牌}
position: {players: 4, from: 4}
ask: flipper
answer: 1
rule: sichuan.turn
---
game: sichuan
id: sichuan-turn-opening
title: {en: In the opening round you may pass, zh: 开局摆坎时可以过}
position: {hand: 1-3 2-6 3-6 5-5 2-5, opening: yes}
ask: may pass
answer: yes
rule: sichuan.turn
---
game: sichuan
id: sichuan-turn-discard
title: {en: "Later, your turn needs a discard", zh: 之后轮到你就得打牌}
position: {hand: 2-4 4-4 5-6 1-4}
ask: may pass
answer: no
rule: sichuan.turn
---
game: sichuan
id: sichuan-win-last-pair
title: {en: The 7 completes the last pair, zh: 七点配上最后一张}
position: {hand: 1-2 2-2 3-3 4-5 5-6 4-6 5-5, offered: 1-6}
ask: wins
answer: yes
rule: sichuan.win
---
game: sichuan
id: sichuan-win-not-yet
title: {en: "A partner, but not the last one", zh: 配上一张，还差别的}
position: {hand: 1-3 3-5 3-6 1-4 2-3, offered: 1-5}
ask: wins
answer: no
rule: sichuan.win
---
game: sichuan
id: sichuan-win-forced
title: {en: A win cannot be passed, zh: 能胡不能过}
position: {hand: 6-6 2-4 2-2, offered: 3-5}
ask: may pass
answer: no
rule: sichuan.win
