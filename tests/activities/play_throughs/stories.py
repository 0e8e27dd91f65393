"""Small play-throughs."""

FIRST_WIN = """game: changchun
play-through: first-win
title: Your first win
seat: 1
deal:
  1: 123m 456p 789s 222m 5p 1z
  2: 345m 678p 123s 77s 99m
  3: 1199p 4466s 88m 235z
  4: 1467m 2378p 59s 467z
moves:
  - say: One tile is in the way.
  - ask: 1 ready 1z
    also: [ready 5p]
  - pose: waits
  - 2 discard 4z
  - 3 draw 8s
  - 3 discard 2z
  - 4 discard 5p
  - ask: 1 win
"""
BLUFF = """game: bragging
play-through: bluff
title: A bluff
deal:
  1: A A 2 2 3d 3 4 5 6 7 8 9 K
  2: A 2 3 4 4 5 6 7 8 10 10 J Q
  3: A 2 3 4 5 6 7 8 9 9 10 J K
  4: 5 6 7 8 9 10 J J Q Q Q K K
moves:
  - 1 play 3 3 as 3
  - ask: 4 wait
  - 3 play 3 9 as 3
  - ask: 4 challenge
  - ask: 4 play Q Q Q as Q
"""
MUST_EAT = """game: sichuan
play-through: must-eat
title: A lone 4
start:
  turn: 1
  seats:
    2: {hand: 1-3 4-5 5-5}
moves:
  - 1 discard 2-4
  - ask: 2 eat 1-3
    rule: must-eat
    hint: Count your spare cards.
  - ask: 2 discard 4-5
"""
# Seat 1 lets a 6 go by, steals a 4, forgets to check it, and eats the next 6 with it.
FORGOTTEN_CHECK = """game: sichuan
play-through: forgotten
title: Forgotten
start:
  turn: 4
  seats:
    1: {hand: 5-5 5-5 4-5 1-2}
moves:
  - 4 discard 2-4
  - ask: 1 pass
  - 1 flip 5-5
  - 1 pung
  - 1 steal 1-3
  - foul: 1 keep
  - 1 discard 4-5
  - 2 flip 1-5
  - foul: 1 eat 1-3
"""
