# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
game: changchun
format: 2
play-through: changchun-play-committing
title: {en: Take it or leave it, zh: 要还是不要}
seat: 1
start:
  turn: 2
  dealer: 2
  wall: 60
  seats:
    1: {hand: 12399m 456p 246s 77z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 2 discard 3s
  - 3 discard 3s
  - 4 discard 3p
  - ask: 1 pass
    rule: take-or-leave
    hint: {en: "Would you have more sets after the chow than you have now?", zh: 吃了之后，你的副数变多了吗？}
    note:
      en: Your dots are a set already. The chow would cost the closed fan, and bring you no nearer.
      zh: 筒子本来就是一副。吃了丢掉门清，却一步也没快。
  - 1 draw 4z
  - 1 discard 4z
  - 2 discard 7z
  - ask: 1 pung
    rule: take-or-leave
    hint: {en: "How far from ready would you be?", zh: 碰了之后离听牌还有多远？}
    note:
      en: This claim is worth the closed fan, since you can declare at once.
      zh: 碰了马上就能报听，丢掉门清也值。
  - ask: 1 ready 2s
    rule: declare-now
    hint:
      en: You can wait for 3s or for 5s. Count what is left of each.
      zh: 可以听3条，也可以听5条。数数各剩几张。
    note: {en: "All four copies of 5s were unseen, and only two of 3s.", zh: 当时5条四张都没露面，3条只剩两张。}
  - 2 discard 9p
  - 3 discard 5s
  - ask: 1 win
