# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-bad-leads
title: {en: Two 9s against one 5-6, zh: 两张九对一张 5-6}
position: {hand: 4-5 4-5 5-6 2-2 1-4, offered: 4-5}
ask: must pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-bad-level
title: {en: Two 8s against 6-6 and 1-1, zh: 两张八对 6-6 和 1-1}
position: {hand: 3-5 3-5 1-1 6-6 2-5, offered: 3-5}
ask: must pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-owed-first
title: {en: The set comes before the discard, zh: 先成坎，再打牌}
position: {hand: 2-6 2-6 2-6 6-6 3-6 5-5}
ask: may discard 5-5
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-good-by-one
title: {en: Two 5-6s against one 9, zh: 两张 5-6 对一张九}
position: {hand: 5-6 5-6 3-6 2-4 4-6, offered: 5-6}
ask: moves
answer: [pung, pass]
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-good-by-two
title: {en: Two 6-6s and no 8, zh: 两张 6-6，没有八}
position: {hand: 6-6 6-6 2-5, offered: 6-6}
ask: must pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-tens-free
title: {en: Three 5-5s may wait, zh: 三张 5-5 可以不暗}
position: {hand: 5-5 5-5 5-5 1-6}
ask: must conceal
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-fourth-offered
title: {en: The fourth 2-2 is offered, zh: 第四张 2-2 来了}
position: {hand: 3-6 4-6 2-5, sets: [2-2 2-2 2-2], offered: 2-2}
ask: must kong
answer: yes
rule: sichuan.fourth-card
---
game: sichuan
id: sichuan-fourth-unlike
title: {en: Another 4 is not the fourth card, zh: 别的四点不算第四张}
position: {hand: 4-4 1-4 5-6, sets: [2-2 2-2 2-2], offered: 1-3}
ask: may kong
answer: no
rule: sichuan.fourth-card
---
game: sichuan
id: sichuan-fourth-tied
title: {en: A tied fourth card may stay, zh: 成对的第四张可以不扛}
position: {hand: 1-5 1-3 4-5 5-5, sets: [1-5 1-5 1-5]}
ask: must kong
answer: no
rule: sichuan.fourth-card
---
game: sichuan
format: 2
id: sichuan-call-kang
tags: calls
question:
  en: "Someone says 扛 (káng). What are they doing?"
  zh: 有人说“扛”。这是要做什么？
choices:
  - {en: adding a fourth card to three the same, zh: 三张一样的牌再加上第四张}
  - {en: taking the offered card with two the same, zh: 用手里两张一样的牌要来牌}
  - {en: laying three cards from their hand face down, zh: 把手里三张牌扣着摆下}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
answer: adding a fourth card to three the same
note:
  en: "扛 káng is to kong: all four cards of one kind."
  zh: 扛是把同一种牌的四张都摆在一起。
---
game: sichuan
format: 2
id: sichuan-call-renpai
tags: calls
question:
  en: "A card is laid, and called 人牌 (rénpái). Which pips does it show?"
  zh: 有人出牌时喊“人牌”。这张牌是什么点子？
choices:
  - {en: a four at each end, zh: 两头都是四点}
  - {en: a six at each end, zh: 两头都是六点}
  - {en: a one at each end, zh: 两头都是一点}
  - {en: a three at each end, zh: 两头都是三点}
answer: a four at each end
note:
  en: "That is Man, 8 points: a bad card, which pairs with 1-1 or 6-6."
  zh: 人牌是8点，是孬牌，配 1-1 或 6-6。
---
game: sichuan
format: 2
play-through: sichuan-play-owed-sets
title: {en: Free or owed, zh: 随意还是必须}
seat: 1
start:
  turn: 4
  wall: 16
  seats:
    1: {hand: 4-5 4-5 5-6 1-5 1-5 1-3 2-2 2-5 6-6}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x8"}
moves:
  - 4 discard 1-5
  - say:
      en: You hold two of the 1-5, and here is a third. Count your 6s against your 4s.
      zh: 你有两张1-5，现在来了第三张。数一数你的6点和4点。
  - pose: must pung
    rule: set-duty
  - 1 pass
  - 2 eat 1-3
  - 2 discard 4-5
  - say:
      en: You let the 1-5 go. You hold two of the 4-5 as well, and one of them is company for your 11.
      zh: 那张1-5你没要。你还有两张4-5，其中一张正好能配你的11点。
  - ask: 1 pung
    rule: set-duty
    note: {en: "Your 9s led by one, so the set was owed, although it leaves the 11 spare.", zh: 你的9点多一张，所以必须碰，哪怕11点因此落单。}
  - 1 steal 4-6
  - 1 discard 2-5
  - 2 flip 4-5
  - say:
      en: You stole a 10 and discarded the 7. Now a 9 is offered, and your 11 is spare.
      zh: 你偷到一张10点，打了7点。现在来了一张9点，而你的11点是单张。
  - ask: 1 kong
    rule: fourth-card
    hint: {en: Look at the set that you have laid., zh: 看看你摆下的那一坎。}
  - 1 steal 3-5
