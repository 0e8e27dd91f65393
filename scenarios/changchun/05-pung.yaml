# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-pung-none
title: {en: Four chows, zh: 四副顺子}
position: {hand: 234m 678m 123p 456s 99s}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-dragon-pair
title: {en: Green dragons as the pair, zh: 发财作将}
position: {hand: 345m 234p 678p 567s 66z}
ask: wins
answer: yes
rule: changchun.pung
---
game: changchun
id: changchun-pung-wind-pair
title: {en: Winds do not excuse it, zh: 风牌作将不能免}
position: {hand: 567m 345p 123s 678s 44z}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-borrowed
title: {en: The third 9 is needed for a chow, zh: 第三张9得用在顺子里}
position: {hand: 234m 456m 78999p 35s, tile: 4s}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
id: changchun-pung-reading
title: {en: Three equal chows are also three pungs, zh: 三副相同的顺子也是三副刻子}
position: {hand: 789m 444555666p 22s}
ask: wins
answer: yes
rule: changchun.pung
---
game: changchun
id: changchun-pung-dragon-chow
title: {en: The dragon chow is only a chow, zh: 中发白只是顺子}
position: {hand: 123m 345p 678s 567z 44m}
ask: wins
answer: no
rule: changchun.pung
---
game: changchun
format: 2
play-through: changchun-play-pung
title: {en: Four chows, zh: 四副顺子}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 123m 456p 23478s 36z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 9s
  - say:
      en: That makes four sets. Keep one honour to become the pair, and declare ready with the other.
      zh: 四副齐了。留一张字牌等着成对，打另一张报听。
  - ask: 1 ready 3z
    hint: {en: "You have no pung. Which pair excuses that?", zh: 你没有刻子。什么牌作将可以免？}
    note:
      en: Green is a dragon, and a dragon pair excuses the pung. A pair of Wests would not.
      zh: 发是箭牌，箭牌作将可以免刻子，西作将不行。
  - 2 discard 9m
  - 3 discard 1p
  - 4 discard 6z
  - ask: 1 win
    rule: pung
