# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
format: 2
play-through: sichuan-play-free-choices
title: {en: Three free choices, zh: 三次随你选}
seat: 1
start:
  turn: 2
  wall: 16
  seats:
    1: {hand: 5-6 5-6 3-6 4-5 5-5 5-5 god 2-5 2-4 3-5 1-4}
    2: {hand: "?x8"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - 2 discard 5-6
  - say:
      en: Nothing is owed in these turns. Each time, work out the hand that you would be left with.
      zh: 这几手都没有非做不可的事。每一次都先算算，要了以后手里剩什么。
  - ask: 1 pass
    rule: free-sets
    note: {en: A pung would have untied both your 9s., zh: 碰了11点，两张9点就都落单了。}
  - 3 flip 3-3
  - ask: 1 pass
    rule: spend-wilds
    note: {en: "In your hand, the wild already stands for a partner.", zh: 百搭留在手里，本来就顶一张。}
  - 4 flip 5-5
  - ask: 1 pung
    rule: free-sets
    note: {en: "Your two 10s tied only each other, so the pung unties nothing, and buys a steal and a discard.", zh: 两张10点只是互相配着，碰了不会让别的牌落单，还能偷一张、打一张。}
  - 1 steal 2-3
