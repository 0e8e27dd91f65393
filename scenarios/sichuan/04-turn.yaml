# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-first-wraps
title: {en: Seven points round four seats, zh: 四个人数七点}
position: {players: 4, from: 1, cut: 3-4}
ask: first
answer: 3
rule: sichuan.deal
---
game: sichuan
id: sichuan-first-cutter
title: {en: The count comes back to the cutter, zh: 正好数回切牌的人}
position: {players: 3, from: 2, cut: 2-2}
ask: first
answer: 2
rule: sichuan.deal
---
game: sichuan
id: sichuan-flip-next
title: {en: The next seat flips, zh: 下家翻牌}
position: {players: 4, from: 4}
ask: flipper
answer: 1
rule: sichuan.turn
---
game: sichuan
id: sichuan-turn-opening
title: {en: In the opening round you may pass, zh: 开局摆坎时可以过}
position: {hand: 1-3 2-6 3-6 5-5 2-5, opening: yes}
ask: may pass
answer: yes
rule: sichuan.turn
---
game: sichuan
id: sichuan-turn-discard
title: {en: "Later, your turn needs a discard", zh: 之后轮到你就得打牌}
position: {hand: 2-4 4-4 5-6 1-4}
ask: may pass
answer: no
rule: sichuan.turn
---
game: sichuan
id: sichuan-win-last-pair
title: {en: The 7 completes the last pair, zh: 七点配上最后一张}
position: {hand: 1-2 2-2 3-3 4-5 5-6 4-6 5-5, offered: 1-6}
ask: wins
answer: yes
rule: sichuan.win
---
game: sichuan
id: sichuan-win-not-yet
title: {en: "A partner, but not the last one", zh: 配上一张，还差别的}
position: {hand: 1-3 3-5 3-6 1-4 2-3, offered: 1-5}
ask: wins
answer: no
rule: sichuan.win
---
game: sichuan
id: sichuan-win-forced
title: {en: A win cannot be passed, zh: 能胡不能过}
position: {hand: 6-6 2-4 2-2, offered: 3-5}
ask: may pass
answer: no
rule: sichuan.win
---
game: sichuan
format: 2
id: sichuan-call-fan
tags: calls
question:
  en: "Someone says 翻 (fān). What are they doing?"
  zh: 有人说“翻”。这是要做什么？
choices:
  - {en: turning up the top card of the stock for everyone, zh: 从底牌亮一张给全桌要}
  - {en: taking the top card of the stock into their hand, zh: 从底牌拿一张进手}
  - {en: lifting part of the deck to find who starts, zh: 拿起一叠牌，定谁先出}
  - {en: putting out a card for the others, zh: 出一张牌给别人要}
answer: turning up the top card of the stock for everyone
note:
  en: "翻 fān is to flip. The card is offered to the whole table, the flipper first."
  zh: 翻出的牌不进手，全桌都能要，翻牌的人先说。
---
game: sichuan
format: 2
id: sichuan-call-hu
tags: calls
question:
  en: "Someone says 胡 (hú). What are they doing?"
  zh: 有人说“胡”。这是要做什么？
choices:
  - {en: showing that all their cards are paired, zh: 亮出全部配成对的牌}
  - {en: pairing the offered card with one from their hand, zh: 用手里一张牌配上来牌}
  - {en: leaving the offered card, zh: 不要来牌}
  - {en: asking for the cards to be dealt again, zh: 要求重新发牌}
answer: showing that all their cards are paired
note:
  en: "胡 hú is to win, and it ends the hand."
  zh: 有人胡了，这一局就结束。
---
game: sichuan
format: 2
id: sichuan-custom-toujia
tags: customs
question:
  en: "You are told that you are 头家 (tóujiā). What does that mean for you?"
  zh: 别人说你是头家。这是什么意思？
choices:
  - {en: "I get one card more, and make the first discard", zh: 我多拿一张牌，由我开始打}
  - {en: "I shuffle, and sit this hand out", zh: 我洗牌，这一局不打}
  - {en: "I get one card fewer, and flip first", zh: 我少拿一张牌，由我开始翻}
  - {en: I keep the score for the table, zh: 我给全桌记账}
answer: "I get one card more, and make the first discard"
note:
  en: "头家 tóujiā is the first player, who has 16 cards to the others' 15."
  zh: 头家拿16张，其余的人15张。
---
game: sichuan
format: 2
play-through: sichuan-play-whole-hand
title: {en: From the deal to the money, zh: 从发牌到给钱}
seat: 1
deal:
  1: 1-1 1-2 1-3 2-2 1-4 1-5 2-5 3-4 3-5 3-6 4-5 4-6 5-5 5-6 6-6
  2: 1-3 1-3 1-4 1-4 2-4 3-3 1-6 2-6 4-4 4-6 5-5 5-6 5-6 6-6 6-6
  3: 1-1 1-1 2-3 2-3 1-5 2-4 3-3 3-4 3-4 2-6 2-6 4-4 3-6 4-5 5-6
  4: 2-2 2-2 1-4 2-3 1-5 1-5 1-6 2-5 2-6 3-5 3-5 4-4 4-4 4-5 4-6 6-6
  stock: 3-3 2-2 2-3
moves:
  - 4 pass
  - say:
      en: Here is a whole hand. The player before you is first, with 16 cards. The opening round has come to you, and you have no group of three to lay.
      zh: 现在打一整局。上家是头家，有16张。开局摆坎轮到你了，你没有三张一组的牌可摆。
  - ask: 1 pass
    rule: turn
    note: {en: Nobody discards until the opening round is over., zh: 开局摆坎结束之前，谁都不打牌。}
  - 4 discard 4-6
  - 1 flip 3-3
  - say:
      en: Nobody took the first discard. You sit next, so you flipped this card.
      zh: 头家打的第一张没人要。你是下家，所以由你翻出了这张牌。
  - ask: 1 eat 2-2
    also: [eat 1-3]
    rule: must-eat
    note: {en: "A card that you flip is offered like any other, to you first.", zh: 自己翻的牌也是来牌，只是由你先说。}
  - pose: may pass
    rule: turn
  - 1 discard 2-5
  - 2 flip 2-2
  - 3 eat 2-4
  - 3 discard 2-6
  - say:
      en: You discarded a 7, and play went on. This discard is from the player opposite, but any card is offered to everyone.
      zh: 你打了一张7点，牌局继续。这张是对家打的，不过每张来牌全桌都能要。
  - ask: 1 eat 1-1
    also: [eat 6-6]
    rule: must-eat
  - 1 discard 3-6
  - 2 eat 5-6
  - 2 discard 1-6
  - 3 flip 2-3
  - say:
      en: You discarded a 9, and play went on. Now the player opposite has flipped a card.
      zh: 你打了一张9点，牌局继续。现在对家翻出一张牌。
  - ask: 1 win
    rule: win
    hint: {en: "How many spare cards have you left?", zh: 你还剩几张单张？}
  - pose: win-pay
    rule: win
