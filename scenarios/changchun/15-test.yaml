# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
game: changchun
format: 2
play-through: changchun-play-test
title: {en: On your own, zh: 自己来}
seat: 1
start:
  turn: 3
  dealer: 3
  wall: 60
  seats:
    1: {hand: 567m 44679p 22678s, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 3 discard 4p
  - ask: 1 pung
    rule: claim
    note: {en: Your hand needed a pung., zh: 你正缺一副刻子。}
  - ask: 1 ready 6p
    rule: ready
    note:
      en: 7p 9p gives you both a hard wait and a terminal. 6p 7p would give neither.
      zh: 留7筒 9筒，夹和幺九都有了；留6筒 7筒就两样都没有。
  - 2 discard 1z
  - 3 discard 9s
  - 4 discard 6z
  - 1 look 3m
  - 1 draw 2s
  - ask: 1 discard 2s
    rule: locked
  - 2 discard 3m
  - 3 discard 5p
  - 4 discard 1m
  - 1 draw 3m
  - ask: 1 win
    rule: treasure
  - pose: fan
    rule: fan
