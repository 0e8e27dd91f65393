# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-spare-simple
title: {en: One card has no partner, zh: 只有一张配不上}
position: {hand: 2-2 1-5 3-6 5-6 2-6}
ask: spare
answer: 2-6
rule: sichuan.partners
---
game: sichuan
id: sichuan-spare-whole-side
title: {en: Both 7s are spare, zh: 两张七都算单张}
position: {hand: 1-2 1-6 3-4 4-6 5-5}
ask: spare
answer: 1-6 3-4
rule: sichuan.partners
---
game: sichuan
id: sichuan-spare-none
title: {en: 6-6 and 1-1 tie two 8s, zh: 6-6 和 1-1 正好配两张八}
position: {hand: 1-1 6-6 2-6 3-5 1-4 2-3}
ask: spare
answer: none
rule: sichuan.partners
---
game: sichuan
id: sichuan-break-nine
title: {en: The 9 is tied to the 5-6, zh: 九点配着 5-6}
position: {hand: 3-6 5-6 2-5 4-6}
ask: may discard 3-6
answer: no
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-extra-eight
title: {en: One 8 too many, zh: 八多了一张}
position: {hand: 1-1 2-6 4-4 1-4}
ask: may discard 4-4
answer: yes
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-two-fives
title: {en: Two 5s are a pair, zh: 两张五是一对}
position: {hand: 1-4 2-3 3-3 4-5}
ask: may discard 2-3
answer: no
rule: sichuan.no-break
---
game: sichuan
id: sichuan-break-list
title: {en: Find every discard, zh: 找出所有能打的牌}
position: {hand: 2-2 2-4 1-6 4-6 5-5 6-6}
ask: moves
answer: [discard 1-6, discard 6-6]
rule: sichuan.no-break
---
game: sichuan
format: 2
id: sichuan-call-hepai
tags: calls
question:
  en: "A card is laid, and called 和牌 (hépái). Which pips does it show?"
  zh: 有人出牌时喊“和牌”。这张牌是什么点子？
choices:
  - {en: a one and a three, zh: 一头一点，一头三点}
  - {en: a one and a five, zh: 一头一点，一头五点}
  - {en: a one and a two, zh: 一头一点，一头两点}
  - {en: a two and a three, zh: 一头两点，一头三点}
answer: a one and a three
note:
  en: "That is Harmony, 4 points. It pairs with a 6."
  zh: 和牌是4点，配6点。
---
game: sichuan
format: 2
id: sichuan-call-da
tags: calls
question:
  en: "Someone says 打 (dǎ). What are they doing?"
  zh: 有人说“打”。这是要做什么？
choices:
  - {en: putting out a card for the others, zh: 出一张牌给别人要}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
  - {en: lifting part of the deck to find who starts, zh: 拿起一叠牌，定谁先出}
  - {en: showing that all their cards are paired, zh: 亮出全部配成对的牌}
answer: putting out a card for the others
note:
  en: 打 dǎ is to discard. Only a spare card may go.
  zh: 打就是出牌，只能打单张。
---
game: sichuan
format: 2
play-through: sichuan-play-no-break
title: {en: What may go, zh: 哪张能打}
seat: 1
start:
  turn: 1
  wall: 18
  seats:
    1: {hand: 1-2 2-5 1-3 1-5 2-4 3-3 4-6 5-5 3-5 4-4}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - say:
      en: It is your turn to discard. First count both sides of each family.
      zh: 轮到你打牌。先把每一门的两边数一数。
  - pose: spare
    rule: partners
  - say:
      en: Only a spare card may go. Choose your discard.
      zh: 只有单张才能打。选一张打出去。
  - ask: 1 discard 1-5
    also: [discard 2-4, discard 3-3, discard 3-5, discard 4-4]
    rule: no-break
    note: {en: "Your 7 is tied to your 3, so it had to stay.", zh: 你的7点配着3点，不能打。}
  - 2 flip 2-2
  - 1 eat 2-4
  - say:
      en: You discarded one 6, and have now eaten a 4 with another. A moment ago your third 6 was spare too.
      zh: 你打了一张6点，现在又用一张6点吃了4点。刚才你的第三张6点也算单张。
  - pose: may discard 3-3
    rule: no-break
  - ask: 1 discard 3-5
    also: [discard 4-4]
    rule: no-break
