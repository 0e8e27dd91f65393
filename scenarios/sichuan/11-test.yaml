# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
format: 2
play-through: sichuan-play-every-duty
title: {en: One duty after another, zh: 规矩一条接一条}
seat: 1
start:
  turn: 1
  wall: 15
  seats:
    1: {hand: 1-6 2-5 5-6 5-6 1-5 4-6 6-6 3-5}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - 1 discard 1-5
  - 2 eat 1-3
  - 2 discard 3-4
  - say:
      en: You have just discarded a 1-5, and the next player ate it. Play the hand out.
      zh: 你刚打了一张1-5，被下家吃了。把这一局打完。
  - ask: 1 swallow
    rule: sevens
  - 1 steal 2-2
  - ask: 1 check
    rule: check
    note: {en: "Your own discards have passed you, whoever takes them.", zh: 自己打的牌，不管被谁要了，都算从你面前过去。}
  - 1 discard 4-6
  - 2 flip 5-6
  - ask: 1 pung
    rule: set-duty
  - 1 steal 4-4
  - ask: 1 keep
    rule: check
  - 1 discard 4-4
  - 2 flip 2-4
  - ask: 1 win
    rule: win
