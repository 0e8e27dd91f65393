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
---
game: bragging
format: 2
id: bragging-call-gen
tags: calls
question:
  en: On their turn, a player says 跟 (gēn). What does it mean?
  zh: 轮到某人时，他说“跟”。这是什么意思？
choices:
  - {en: they are adding cards to the pile, zh: 他要往牌堆上加牌}
  - {en: they are laying no cards this turn, zh: 他这一次不出牌}
  - {en: they want to see the cards just laid, zh: 他要看刚出的那手牌}
  - {en: they are starting a new round, zh: 他要另起一轮}
answer: they are adding cards to the pile
note:
  en: '跟 gēn is "I follow": the cards go face down on the pile.'
  zh: “跟”就是“我也出”，牌扣着放到牌堆上。
---
game: bragging
format: 2
id: bragging-call-guo
tags: calls
question:
  en: On their turn, a player says 过 (guò). What does it mean?
  zh: 轮到某人时，他说“过”。这是什么意思？
choices:
  - {en: they are laying no cards this turn, zh: 他这一次不出牌}
  - {en: they are adding cards to the pile, zh: 他要往牌堆上加牌}
  - {en: they want to see the cards just laid, zh: 他要看刚出的那手牌}
  - {en: they are out until the next round, zh: 他这一轮都不再出牌}
answer: they are laying no cards this turn
note:
  en: '过 guò is "I pass". It is for this turn only: they may add cards when the turn comes round again.'
  zh: “过”只管这一次，下一圈轮到他还可以跟。
---
game: bragging
format: 2
id: bragging-call-four-nines
tags: calls
question:
  en: A player adds cards and calls 四个九 (sì ge jiǔ). What is the claim?
  zh: 有人跟牌，报“四个九”。他报的是哪几张？
choices:
  - {en: four 9s, zh: 9 9 9 9}
  - {en: four 6s, zh: 6 6 6 6}
  - {en: three 9s, zh: 9 9 9}
  - {en: a 4 and a 9, zh: 4 9}
answer: four 9s
note:
  en: 四个 (sì ge) is four cards, and 九 (jiǔ) is 9. A 6 would be 六 (liù).
  zh: “四个”是张数，“九”是点数。
---
game: bragging
format: 2
id: bragging-call-say-follow
tags: calls
question:
  en: It is your turn, and you add cards to the pile. Which word goes with that?
  zh: 轮到你了，你往牌堆上加牌。这时说哪个词？
choices:
  - {en: 跟 (gēn), zh: 跟}
  - {en: 过 (guò), zh: 过}
  - {en: 不信 (bú xìn), zh: 不信}
  - {en: 发牌 (fāpái), zh: 发牌}
answer: 跟 (gēn)
note:
  en: Say 跟 (gēn), and make your claim as you lay the cards.
  zh: 说“跟”，一边出牌一边报。
---
game: bragging
format: 2
play-through: bragging-play-following
title: {en: A round of 8s, zh: 一轮8}
seat: 1
start:
  turn: 4
  pile: none
  seats:
    1: {hand: 8 8 8 8 10}
    2: {hand: A A 2 4 5 10 10 J Q K K}
    3: {hand: A A 4 4 5 5 J J Q K}
    4: {hand: 2 2 2 4 5 10 J Q Q K}
moves:
  - 4 play 2 as 8
  - say:
      en: The player before you has led, and it is your turn. Get rid of as many cards as you can.
      zh: 上家领出了，轮到你。能出几张就出几张。
  - ask: 1 play 8 8 8 8 as 8
    rule: follow
    hint:
      en: The limit for following is not the limit for leading.
      zh: 跟牌和领出的张数上限不一样。
    note:
      en: A follower may add four. All five would be one too many.
      zh: 跟牌可以出四张，五张全出就多了一张。
  - 2 pass
  - 3 play 5 as 8
  - 4 pass
  - say:
      en: The turn has come round to you, and you have one card left.
      zh: 又轮到你了，你只剩一张牌。
  - pose: may play 10 as 10
    rule: same-rank
  - say:
      en: A last card is nearly always challenged, and the pile has grown. What do you do?
      zh: 最后一张牌几乎总有人翻，牌堆也不小了。你怎么打？
  - ask: 1 pass
    rule: follow
    hint:
      en: You do not have to lay anything.
      zh: 不是非出不可。
    note:
      en: You would have had to call your 10 an 8. A pass cannot be challenged, and you are still in.
      zh: 要出就得把10报成8。过就不怕被翻，以后还能再出。
  - 2 pass
  - 3 play 4 4 as 8
  - 2 challenge
  - 2 play 10 as 10
  - 3 pass
  - 4 pass
  - say:
      en: A challenge ended that round. The liar took the pile, and put four of a rank aside, as a later lesson explains. A new round has begun.
      zh: 有人翻牌，那一轮结束了。吹牛的人收了牌，把凑齐的四张放到一边（后面的课会讲）。现在是新的一轮。
  - ask: 1 play 10 as 10
    rule: same-rank
    note:
      en: A new round has a new rank, and this time it is yours.
      zh: 新的一轮有新的点数，这回正好是你的。
  - 2 challenge
