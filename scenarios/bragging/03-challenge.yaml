# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-challenge-across
title: {en: Challenge from across the table, zh: 隔着座位也能翻}
position: {players: 5, hand: 2 6 9, rank: 4, last: {seat: 3, count: 3}}
ask: may challenge
answer: yes
rule: bragging.challenge
---
game: bragging
id: bragging-challenge-late
title: {en: One pass closes the door, zh: 有人过了就晚了}
position: {hand: 4 4 8, rank: 4, last: {seat: 3, count: 3}, passes: 4}
ask: may challenge
answer: no
rule: bragging.challenge
---
game: bragging
id: bragging-challenge-self
title: {en: Not your own cards, zh: 不能翻自己}
position: {seat: 2, hand: 5 10, rank: A, last: {seat: 2, count: 2}}
ask: may challenge
answer: no
rule: bragging.challenge
---
game: bragging
id: bragging-order-next
title: {en: The nearer seat challenges, zh: 近的人来翻}
position: {players: 5, rank: 9, last: {seat: 1, count: 2}, challengers: 5 3}
ask: challenger
answer: 3
rule: bragging.challenge-order
---
game: bragging
id: bragging-order-wraps
title: {en: The count goes on past the last seat, zh: 数到末位再从头数}
position: {players: 6, rank: 2, last: {seat: 5, count: 4}, challengers: 4 2}
ask: challenger
answer: 2
rule: bragging.challenge-order
---
game: bragging
id: bragging-reveal-true
title: {en: All three are as claimed, zh: 三张都是真的}
position: {rank: 10, last: {seat: 2, cards: 10 10 10}}
ask: lie
answer: no
rule: bragging.reveal
---
game: bragging
id: bragging-reveal-one-false
title: {en: Three true cards do not save the fourth, zh: 三张真的救不了一张假的}
position: {rank: 6, last: {seat: 3, cards: 6 6 9 6}}
ask: lie
answer: yes
rule: bragging.reveal
