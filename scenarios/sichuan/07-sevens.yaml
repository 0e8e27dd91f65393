# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-swallow-owed
title: {en: The missing kind arrives, zh: 缺的那种七来了}
position: {hand: 2-5 3-4 1-2 4-4 5-5, offered: 1-6}
ask: must swallow
answer: yes
rule: sichuan.sevens
---
game: sichuan
id: sichuan-swallow-level
title: {en: Both 3s tie both 7s, zh: 两张 1-2 配着两张七}
position: {hand: 1-6 3-4 1-2 1-2 3-6, offered: 2-5}
ask: must swallow
answer: no
rule: sichuan.sevens
---
game: sichuan
id: sichuan-swallow-repeat
title: {en: Two kinds are not three, zh: 两种不算三种}
position: {hand: 1-6 1-6 3-4 2-2}
ask: may swallow
answer: no
rule: sichuan.sevens
---
game: sichuan
id: sichuan-swallow-no-fourth
title: {en: No fourth card for swallowed 7s, zh: 吞过的七不加第四张}
position: {hand: 2-4 4-6 5-6, sets: [1-6 2-5 3-4], offered: 3-4}
ask: may kong
answer: no
rule: sichuan.sevens
---
game: sichuan
id: sichuan-priority-set
title: {en: A far swallow beats a near eat, zh: 远处的吞大过近处的吃}
position: {players: 4, from: 2, claims: {3: eat, 1: swallow}}
ask: taker
answer: 1
rule: sichuan.priority
---
game: sichuan
id: sichuan-priority-near
title: {en: "Of two eats, the nearer", zh: 两家都吃，近的得}
position: {players: 4, from: 3, claims: {2: eat, 1: eat}}
ask: taker
answer: 1
rule: sichuan.priority
---
game: sichuan
id: sichuan-priority-flipper
title: {en: The flipper is asked first, zh: 翻牌的人先说}
position: {players: 3, from: 2, flipped: yes, claims: {3: win, 2: win, 1: pung}}
ask: taker
answer: 2
rule: sichuan.priority
---
game: sichuan
format: 2
id: sichuan-call-tun
tags: calls
question:
  en: "Someone says 吞 (tūn). What are they doing?"
  zh: 有人说“吞”。这是要做什么？
choices:
  - {en: laying three different 7s together, zh: 把三种不同的七摆在一起}
  - {en: taking the offered card with two the same, zh: 用手里两张一样的牌要来牌}
  - {en: adding a fourth card to three the same, zh: 三张一样的牌再加上第四张}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
answer: laying three different 7s together
note:
  en: "吞 tūn is to swallow: 1-6, 2-5 and 3-4 make a set."
  zh: 1-6、2-5、3-4各一张，吞下算一坎。
---
game: sichuan
format: 2
play-through: sichuan-play-sevens
title: {en: Two calls for one card, zh: 两家要同一张牌}
seat: 1
start:
  turn: 2
  wall: 16
  seats:
    1: {hand: 1-6 2-5 6-6 5-6 2-2 4-6 5-5}
    2: {hand: "?x8"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - 2 discard 3-6
  - say:
      en: The next player discards, so you come last in the order. Make your call without waiting for the others.
      zh: 这张是下家打的，按先后你排在最后。别等别人，先说你的。
  - ask: 1 eat 5-6
    rule: must-eat
  - 4 pung
  - 4 steal ?
  - 4 discard 2-5
  - say:
      en: The player before you called 碰 (pèng), which beat your eat, so you keep your 11. Now a 7 is offered, and you hold two 7s.
      zh: 上家喊了“碰”。碰大过吃，你的11点还留在手里。现在来了一张7点，你手里有两张7点。
  - ask: 1 pass
    note: {en: "You had a 2-5 already, and a swallow needs three different 7s.", zh: 2-5你已经有了，吞要三种不同的七。}
  - 2 eat 1-2
  - 2 discard 1-4
  - 3 flip 3-4
  - 3 eat 1-2
  - say:
      en: The player opposite flipped this 7, so is first in the order, and calls 吃 (chī).
      zh: 这张7点是对家翻的，对家排在最前，已经喊了“吃”。
  - ask: 1 swallow
    rule: priority
    note: {en: "A set beats an eat from any seat, and your 7s led, so you owed it.", zh: 不管坐在哪里，成坎都大过吃。你的七是单张，所以必须吞。}
  - 1 steal 4-4
