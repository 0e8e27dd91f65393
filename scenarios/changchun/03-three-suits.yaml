# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-suits-pair
title: {en: The pair brings the third suit, zh: 将牌凑上第三门}
position: {hand: 123m 555m 345p 678p 44s}
ask: wins
answer: yes
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-no-dots
title: {en: No dots, zh: 缺筒}
position: {hand: 234m 789m 333s 456s 88s}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-honours
title: {en: Honours are not a third suit, zh: 字牌不算一门}
position: {hand: 345p 678p 123s 444z 77s}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-pure
title: {en: All bamboo, zh: 全是条}
position: {hand: 111s 234s 567s 789s 44s}
ask: wins
answer: yes
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-impure
title: {en: One honour pung spoils it, zh: 带一副字牌就不是清一色}
position: {hand: 234p 567p 789p 777z 22p}
ask: wins
answer: no
rule: changchun.three-suits
---
game: changchun
id: changchun-suits-house
title: {en: A table that allows a missing suit, zh: 带缺门的牌桌}
house: {three-suits: no}
position: {hand: 999m 345m 234p 567p 88p}
ask: wins
answer: yes
rule: changchun.three-suits
---
game: changchun
format: 2
play-through: changchun-play-three-suits
title: {en: Two loose tiles, zh: 两张孤牌}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 111456m 5p 2378s 14z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 4s
  - say:
      en: Three of your tiles are loose, but they are not equally useless.
      zh: 手里有三张孤牌，可它们并不是一样没用。
  - ask: 1 discard 4z
    also: [discard 1z]
    hint: {en: Count your suits., zh: 数数你有几门。}
    note: {en: "5p is your only dot, so it stays.", zh: 5筒是你唯一的筒子，得留着。}
  - 2 discard 9p
  - 3 discard 3z
  - 4 discard 8m
  - 1 draw 9s
  - say:
      en: Four sets. Keep one tile to become the pair, and declare ready with the other.
      zh: 四副齐了。留一张等着成对，打另一张报听。
  - ask: 1 ready 1z
    hint: {en: "Which pair would give you all three suits?", zh: 哪一对能让你三门齐？}
    note: {en: "A pair of Easts would leave you with no dots, and that is no win.", zh: 东作将就缺筒子，不能胡。}
  - 2 discard 2z
  - 3 discard 5p
  - ask: 1 win
    rule: three-suits
