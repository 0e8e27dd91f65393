# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-eat-axe
title: {en: A spare 9 must take the 5-6, zh: 单张九必须吃 5-6}
position: {hand: 4-5 2-2 2-5, offered: 5-6}
ask: must eat
answer: yes
rule: sichuan.must-eat
---
game: sichuan
id: sichuan-eat-heaven
title: {en: Twenty counts as much as ten, zh: 凑二十也得吃}
position: {hand: 3-5 1-4 4-6, offered: 6-6}
ask: may pass
answer: no
rule: sichuan.must-eat
---
game: sichuan
id: sichuan-eat-nothing
title: {en: "No partner, no duty", zh: 配不上就不用吃}
position: {hand: 1-3 3-6 5-5, offered: 2-6}
ask: may pass
answer: yes
rule: sichuan.must-eat
---
game: sichuan
id: sichuan-eat-tied
title: {en: The 3 already has its 7, zh: 1-2 已经有七了}
position: {hand: 1-2 2-5 4-6, offered: 1-6}
ask: may eat
answer: no
rule: sichuan.no-break
---
game: sichuan
id: sichuan-eat-one-over
title: {en: Three 10s leave one over, zh: 三张十多出一张}
position: {hand: 4-6 4-6 5-5 2-4 3-6, offered: 5-5}
ask: must eat
answer: yes
rule: sichuan.must-eat
---
game: sichuan
id: sichuan-eat-fourteen
title: {en: "6 and 8 make fourteen, not ten", zh: 六加八是十四，不是十}
position: {hand: 3-3 2-3 5-6, offered: 4-4}
ask: may eat
answer: no
rule: sichuan.partners
---
game: sichuan
id: sichuan-eat-choice
title: {en: 1-1 or 6-6 may eat, zh: 1-1 和 6-6 都能吃}
position: {hand: 1-1 6-6 3-4, offered: 2-6}
ask: moves
answer: [eat 1-1, eat 6-6]
rule: sichuan.must-eat
---
game: sichuan
format: 2
id: sichuan-call-maomao
tags: calls
question:
  en: "A card is laid, and called 猫猫 (māomāo). Which pips does it show?"
  zh: 有人出牌时喊“猫猫”。这张牌是什么点子？
choices:
  - {en: a one and a five, zh: 一头一点，一头五点}
  - {en: a one and a six, zh: 一头一点，一头六点}
  - {en: a one and a three, zh: 一头一点，一头三点}
  - {en: a two and a three, zh: 一头两点，一头三点}
answer: a one and a five
note:
  en: "That is Cat, 6 points. If you have a spare 4, you must eat it."
  zh: 猫猫是6点。你有单张4点就必须吃。
---
game: sichuan
format: 2
id: sichuan-call-chi
tags: calls
question:
  en: "Someone says 吃 (chī). What are they doing?"
  zh: 有人说“吃”。这是要做什么？
choices:
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
  - {en: putting out a card for the others, zh: 出一张牌给别人要}
  - {en: leaving the offered card, zh: 不要来牌}
  - {en: lifting part of the deck to find who starts, zh: 拿起一叠牌，定谁先出}
answer: pairing the offered card with one from their hand
note:
  en: 吃 chī is to eat. The two cards are laid face up.
  zh: 吃了以后，两张牌亮在面前。
---
game: sichuan
format: 2
play-through: sichuan-play-must-eat
title: {en: Eat or pass, zh: 吃还是过}
seat: 1
start:
  turn: 4
  wall: 17
  seats:
    1: {hand: 1-3 2-4 4-5 6-6 1-2 3-4 2-3 4-6 2-5}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x8"}
moves:
  - 4 discard 1-5
  - say:
      en: Three cards will be offered. Each time, ask whether you hold a spare partner.
      zh: 接下来会来三张牌。每一张都问问自己：有没有能配它的单张？
  - ask: 1 pass
    rule: must-eat
    note: {en: "Your 4 is a partner, but it is tied to your own 6.", zh: 你的4点能配它，可是已经和自己的6点成对了。}
  - 2 eat 2-2
  - 2 discard 5-6
  - ask: 1 eat 4-5
    rule: must-eat
    hint: {en: A pair may make 20 as well as 10., zh: 凑成20也是一对。}
  - 1 discard 2-5
  - 2 eat 1-2
  - 2 discard 5-5
  - ask: 1 eat 4-6
    rule: must-eat
    note: {en: "The patterns differ, but 10 and 10 make 20.", zh: 花样不同没关系，10加10就是20。}
