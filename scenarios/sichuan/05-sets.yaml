# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-pung-tied
title: {en: Tied cards may still pung, zh: 成对的牌也能碰}
position: {hand: 3-6 3-6 5-6 5-6 1-4, offered: 3-6}
ask: may pung
answer: yes
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-pung-unlike
title: {en: "Three 8s, but not alike", zh: 三张八，花样不同}
position: {hand: 2-6 2-6 5-5, offered: 3-5}
ask: may pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-pung-is-kong
title: {en: With three in hand it is a kong, zh: 手里三张就是扛}
position: {hand: 4-4 4-4 4-4 1-3 2-3, offered: 4-4}
ask: may pung
answer: no
rule: sichuan.set-duty
---
game: sichuan
id: sichuan-steal-pung
title: {en: A pung steals one, zh: 碰偷一张}
position: {hand: 1-5 1-5 4-6, offered: 1-5}
ask: steals
answer: 1
rule: sichuan.steal
---
game: sichuan
id: sichuan-steal-kong
title: {en: A kong steals two, zh: 扛偷两张}
position: {hand: 4-5 4-5 4-5 2-2 1-4, offered: 4-5}
ask: steals
answer: 2
rule: sichuan.steal
---
game: sichuan
id: sichuan-steal-eat
title: {en: An eat steals none, zh: 吃不偷}
position: {hand: 2-2 3-4 5-5, offered: 3-3}
ask: steals
answer: 0
rule: sichuan.steal
---
game: sichuan
format: 2
id: sichuan-call-peng
tags: calls
question:
  en: "Someone says 碰 (pèng). What are they doing?"
  zh: 有人说“碰”。这是要做什么？
choices:
  - {en: taking the offered card with two the same, zh: 用手里两张一样的牌要来牌}
  - {en: adding a fourth card to three the same, zh: 三张一样的牌再加上第四张}
  - {en: laying three cards from their hand face down, zh: 把手里三张牌扣着摆下}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
answer: taking the offered card with two the same
note:
  en: "碰 pèng is to pung. They lay the three cards, and steal one."
  zh: 碰了以后摆下三张，再偷一张。
---
game: sichuan
format: 2
id: sichuan-call-an
tags: calls
question:
  en: "Someone says 暗 (àn). What are they doing?"
  zh: 有人说“暗”。这是要做什么？
choices:
  - {en: laying three cards from their hand face down, zh: 把手里三张牌扣着摆下}
  - {en: taking the offered card with two the same, zh: 用手里两张一样的牌要来牌}
  - {en: taking the top card of the stock into their hand, zh: 从底牌拿一张进手}
  - {en: adding a fourth card to three the same, zh: 三张一样的牌再加上第四张}
answer: laying three cards from their hand face down
note:
  en: "暗 àn is to conceal: three identical cards, all from the hand."
  zh: 暗的三张牌一模一样，全是自己手里的。
---
game: sichuan
format: 2
id: sichuan-call-tou
tags: calls
question:
  en: "Someone says 偷 (tōu). What are they doing?"
  zh: 有人说“偷”。这是要做什么？
choices:
  - {en: taking the top card of the stock into their hand, zh: 从底牌拿一张进手}
  - {en: turning up the top card of the stock for everyone, zh: 从底牌亮一张给全桌要}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
  - {en: lifting part of the deck to find who starts, zh: 拿起一叠牌，定谁先出}
answer: taking the top card of the stock into their hand
note:
  en: "偷 tōu is to steal. It follows a set, and is no cheating."
  zh: 成坎之后就要偷牌，这不是作弊。
---
game: sichuan
format: 2
play-through: sichuan-play-sets
title: {en: Two sets and two steals, zh: 成两坎，偷两张}
seat: 1
start:
  turn: 1
  wall: 17
  seats:
    1: {hand: 3-3 3-3 3-3 2-6 2-6 5-6 2-5 1-4}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - say:
      en: It is your turn, and not one of your cards has a partner. Look for another way to be rid of some.
      zh: 轮到你了，手里没有一张配得上。看看有没有别的办法让牌离手。
  - ask: 1 conceal 3-3
    rule: set-duty
    hint: {en: Three of your cards are identical., zh: 你有三张牌一模一样。}
    note: {en: "Three identical cards need no partners, and the set earns a steal.", zh: 三张一样的牌不用配对，成坎之后还能偷一张。}
  - 1 steal 2-3
  - 1 discard 2-5
  - 2 flip 3-5
  - say:
      en: You stole a 5, which paired your own, and discarded the 7. Now an 8 is offered, and you hold two 8s.
      zh: 你偷到一张5点，正好配上手里的5点，然后打了7点。现在来了一张8点，你手里有两张8点。
  - ask: 1 pass
    note: {en: "A set needs the same pattern, not just the same points.", zh: 成坎要花样相同，光点数相同不行。}
  - 3 flip 2-6
  - ask: 1 pung
    rule: set-duty
    hint: {en: Compare its pattern with your own 8s., zh: 把它的花样和你的8点比一比。}
    note: {en: "This 8 matches yours, and the pung steals one card.", zh: 这张8点和你的一模一样，碰了再偷一张。}
  - 1 steal 4-5
  - 1 keep
  - say:
      en: You stole a 9. Look at your hand before you discard.
      zh: 你偷到一张9点。先看看手里的牌，再想打哪张。
  - ask: 1 win
    rule: win
    note: {en: A stolen card can win the hand., zh: 偷来的牌也能胡。}
