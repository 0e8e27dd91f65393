# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-follow-four
title: {en: A follower may add four, zh: 跟牌可以出四张}
position: {hand: 2 2 6 9 9 10, rank: 9, last: {seat: 4, count: 2}}
ask: may play 2 2 9 9 as 9
answer: yes
rule: bragging.follow
---
game: bragging
id: bragging-follow-five
title: {en: One deck stops at four, zh: 一副牌最多四张}
position: {hand: A 4 4 5 7 10 10, rank: 4, last: {seat: 4, count: 1}}
ask: may play A 4 4 5 7 as 4
answer: no
rule: bragging.follow
---
game: bragging
id: bragging-follow-six
title: {en: A big table allows six, zh: 人多时六张也行}
position: {players: 7, hand: 2 5 5 5 8 8 10, rank: 5, last: {seat: 7, count: 3}}
ask: may play 2 5 5 5 8 8 as 5
answer: yes
rule: bragging.follow
---
game: bragging
id: bragging-follow-wait
title: {en: Wait for your turn, zh: 还没轮到你}
position: {seat: 3, hand: 6 6 8, rank: 6, last: {seat: 1, count: 2}}
ask: may play 6 6 as 6
answer: no
rule: bragging.follow
---
game: bragging
id: bragging-follow-after-passes
title: {en: The turn reaches you after two passes, zh: 两家过了就轮到你}
position: {hand: 3 7 10, rank: 7, last: {seat: 2, count: 1}, passes: 3 4}
ask: may play 7 as 7
answer: yes
rule: bragging.follow
---
game: bragging
id: bragging-follow-pass
title: {en: You may pass while holding the rank, zh: 有真牌也可以过}
position: {hand: 5 5 9, rank: 5, last: {seat: 4, count: 1}}
ask: may pass
answer: yes
rule: bragging.follow
---
game: bragging
id: bragging-rank-honest-but-other
title: {en: The truth is not allowed here, zh: 说真话反而不行}
position: {hand: 2 10 10 10, rank: 8, last: {seat: 4, count: 2}}
ask: may play 10 10 10 as 10
answer: no
rule: bragging.same-rank
---
game: bragging
id: bragging-rank-false-but-same
title: {en: "The same cards, called by the round's rank", zh: 同样的牌，照这一轮的点数报}
position: {hand: A 3 10 10, rank: 8, last: {seat: 4, count: 1}}
ask: may play 10 10 as 8
answer: yes
rule: bragging.same-rank
