# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-starter
title: {en: The 3 of diamonds starts, zh: 方块3先出}
position: {hand: 2s 3d 6h 6c 9d Js Kh}
ask: starts
answer: yes
rule: bragging.deal
---
game: bragging
id: bragging-other-threes
title: {en: Other 3s do not start, zh: 别的3不算}
position: {hand: 3c 3h 3s 5d 8d Qc}
ask: starts
answer: no
rule: bragging.deal
---
game: bragging
id: bragging-five-players
title: {en: "Five players, one deck", zh: 五个人一副牌}
position: {players: 5}
ask: decks
answer: 1
rule: bragging.deal
---
game: bragging
id: bragging-six-players
title: {en: "Six players, two decks", zh: 六个人两副牌}
position: {players: 6}
ask: decks
answer: 2
rule: bragging.deal
---
game: bragging
id: bragging-lead-three
title: {en: Three cards may be led, zh: 领出三张可以}
position: {hand: 2 5 8 8 8 10}
ask: may play 8 8 8 as 8
answer: yes
rule: bragging.lead
---
game: bragging
id: bragging-lead-four
title: {en: "Four are too many, even if true", zh: 四张太多，真的也不行}
position: {hand: A 6 6 6 6 9}
ask: may play 6 6 6 6 as 6
answer: no
rule: bragging.lead
---
game: bragging
id: bragging-lead-pass
title: {en: A poor hand must still lead, zh: 牌再差也得领出}
position: {hand: 2 4 7 10}
ask: may pass
answer: no
rule: bragging.lead
---
game: bragging
id: bragging-bluff-absent-rank
title: {en: Claim a rank that you do not hold, zh: 报一个手里没有的点数}
position: {hand: 2 4 9 9 10}
ask: may play 2 4 as A
answer: yes
rule: bragging.bluff
---
game: bragging
id: bragging-bluff-one-short
title: {en: You cannot lay a second 7, zh: 只有一张7就出不了两张}
position: {hand: 4 7 8 10}
ask: may play 7 7 as 7
answer: no
rule: bragging.bluff
---
game: bragging
format: 2
id: bragging-call-two-eights
tags: calls
question:
  en: A player lays cards and calls 两个八 (liǎng ge bā). What is the claim?
  zh: 有人扣着出牌，报“两个八”。他报的是什么？
choices:
  - {en: two 8s, zh: 一对8}
  - {en: a 2 and an 8, zh: 一张2和一张8}
  - {en: "one card, a 2 or an 8", zh: 一张牌，不是2就是8}
  - {en: "two cards, 8 or higher", zh: 两张牌，都不小于8}
answer: two 8s
note:
  en: The number of cards comes first, then the rank. Two of something is 两 (liǎng); the rank 2 is 二 (èr).
  zh: 先报张数，再报点数。
---
game: bragging
format: 2
id: bragging-call-three-fours
tags: calls
question:
  en: A player lays cards and calls 三个四 (sān ge sì). What is the claim?
  zh: 有人扣着出牌，报“三个四”。他报的是哪几张？
choices:
  - {en: three 4s, zh: 4 4 4}
  - {en: four 3s, zh: 3 3 3 3}
  - {en: three 10s, zh: 10 10 10}
  - {en: a 3 and a 4, zh: 3 4}
answer: three 4s
note:
  en: 三 (sān) is how many, and 四 (sì) is the rank. Do not mix up 四 (sì), 4, and 十 (shí), 10.
  zh: “三”是张数，“四”是点数。别把“四”和“十”听混了。
---
game: bragging
format: 2
id: bragging-call-one-ten
tags: calls
question:
  en: A player lays cards and calls 一个十 (yí ge shí). What is the claim?
  zh: 有人扣着出牌，报“一个十”。他报的是什么？
choices:
  - {en: one 10, zh: 单张10}
  - {en: one 4, zh: 单张4}
  - {en: one 7, zh: 单张7}
  - {en: an ace and a 10, zh: A 和10各一张}
answer: one 10
note:
  en: 一个 (yí ge) is one card, and 十 (shí) is 10. A 4 would be 四 (sì).
  zh: “一个”是张数，“十”是点数。
---
game: bragging
format: 2
id: bragging-call-say-two-threes
tags: calls
question:
  en: You lay cards, and want to claim a pair of 3s. What do you call?
  zh: 你扣着出牌，想报一对3。该怎么说？
choices:
  - {en: 两个三 (liǎng ge sān), zh: 两个三}
  - {en: 三个二 (sān ge èr), zh: 三个二}
  - {en: 两个四 (liǎng ge sì), zh: 两个四}
  - {en: 三个三 (sān ge sān), zh: 三个三}
answer: 两个三 (liǎng ge sān)
note:
  en: Say how many, 两个 (liǎng ge), and then the rank, 三 (sān).
  zh: 先说张数“两个”，再说点数“三”。
---
game: bragging
format: 2
id: bragging-word-lead
tags: customs
question:
  en: You are told to 领出 (lǐngchū). What do you do?
  zh: 别人说该你“领出”。你要做什么？
choices:
  - {en: lay the first cards of a round, zh: 出这一轮的第一手牌}
  - {en: shuffle and deal the cards, zh: 洗牌，发牌}
  - {en: take the cards in the middle, zh: 把中间的牌拿走}
  - {en: show everyone your cards, zh: 把手里的牌亮给大家看}
answer: lay the first cards of a round
note:
  en: "领出 lǐngchū is to lead: you lay cards, and name the rank."
  zh: 领出的人先出牌，点数由他报。
---
game: bragging
format: 2
id: bragging-custom-uneven-deal
tags: customs
question:
  en: Five players share out one deck, and two cards are left over. What happens to them?
  zh: 五个人分一副牌，最后剩下两张。这两张怎么办？
choices:
  - {en: "they are dealt, like the rest", zh: 照样接着发}
  - {en: they go face down in the middle, zh: 扣在桌子中间}
  - {en: "they are shown, and put away", zh: 亮给大家看，然后拿掉}
  - {en: both go to whoever starts, zh: 都给先出牌的人}
answer: they are dealt, like the rest
note:
  en: Every card is dealt, so some players start with one more than the others.
  zh: 牌要全部发完，所以有人会多一张。
---
game: bragging
format: 2
play-through: bragging-play-leading
title: {en: Three leads, zh: 三次领出}
seat: 1
start:
  turn: 1
  pile: none
  seats:
    1: {hand: 2 6 6 6 6}
    2: {hand: A A 2 2 4 5 8 9 J Q Q K}
    3: {hand: A A 2 4 4 5 8 9 J Q K K}
    4: {hand: 4 5 5 8 8 9 9 J J Q K}
moves:
  - say:
      en: It is late in a game, and you lead. Your 2 matches nothing. Try getting rid of it under a false name.
      zh: 一局快打完了，轮到你领出。你的2是单张，试着报个假点数把它甩掉。
  - ask: 1 play 2 as 6
    rule: bluff
    hint:
      en: Lay the one card, and claim the rank that you could add to later.
      zh: 只出这一张，报一个你待会儿还能跟的点数。
    note:
      en: "Naming 6s was a good choice: you hold real ones to add."
      zh: 报6很合适：你手里有真的6可以跟。
  - 2 pass
  - 3 pass
  - 4 play 5 8 9 as 6
  - 1 challenge
  - say:
      en: Holding four 6s, you doubted that claim, and were right. You lead again. Get rid of as many cards as you can.
      zh: 你手里有四张6，所以没信上家，果然翻对了。又是你领出，能出几张就出几张。
  - ask: 1 play 6 6 6 as 6
    rule: lead
    hint:
      en: How many cards may a leader lay?
      zh: 领出最多能出几张？
    note:
      en: All four would have won, but a lead is three cards at most.
      zh: 四张全出就赢了，可惜领出最多三张。
  - 2 challenge
  - say:
      en: They were true, so the lead is yours once more. Finish the game.
      zh: 你出的是真牌，所以还是你领出。把这一局拿下吧。
  - ask: 1 play 6 as 6
    rule: lead
    note:
      en: One card is a lead too.
      zh: 只出一张也可以领出。
  - 3 challenge
