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
---
game: bragging
format: 2
id: bragging-call-bu-xin
tags: calls
question:
  en: You lay cards, and someone says 不信 (bú xìn). What does it mean?
  zh: 你刚出完牌，有人说“不信”。这是什么意思？
choices:
  - {en: they want to see the cards you laid, zh: 他要看你刚出的牌}
  - {en: they want to see the whole pile, zh: 他要看整个牌堆}
  - {en: they want you to repeat the claim, zh: 他要你再报一遍}
  - {en: they are laying no cards this turn, zh: 他这一次不出牌}
answer: they want to see the cards you laid
note:
  en: '不信 is "I don''t believe it": a challenge. Only the cards just laid are looked at.'
  zh: 说“不信”就是要翻牌，只看刚出的那一手。
---
game: bragging
format: 2
id: bragging-call-say-challenge
tags: calls
question:
  en: You want the cards just laid to be checked. What do you call?
  zh: 你想查看别人刚出的那手牌。该说什么？
choices:
  - {en: 不信 (bú xìn), zh: 不信}
  - {en: 跟 (gēn), zh: 跟}
  - {en: 过 (guò), zh: 过}
  - {en: 领出 (lǐngchū), zh: 领出}
answer: 不信 (bú xìn)
note:
  en: Say 不信 (bú xìn) at once, before the next player acts.
  zh: 要马上说“不信”，赶在下家动手之前。
---
game: bragging
format: 2
id: bragging-call-chuiniu
tags: calls
question:
  en: Someone looks at the cards you laid, and says 吹牛 (chuīniú). What are they saying?
  zh: 有人看了你出的牌，说你“吹牛”。他是说什么？
choices:
  - {en: the cards are not what you claimed, zh: 你出的牌和报的不一样}
  - {en: the cards are just what you claimed, zh: 你出的牌和报的一样}
  - {en: you laid more cards than is allowed, zh: 你出的张数超过了规定}
  - {en: you laid the cards out of turn, zh: 还没轮到你就出了牌}
answer: the cards are not what you claimed
note:
  en: 吹牛 is to brag, or bluff. It gives the game its name, and it is no foul.
  zh: 这个游戏就是因此得名的。吹牛不算犯规。
