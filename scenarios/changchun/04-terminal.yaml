# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-terminal-nine
title: {en: One 9 at the end of a chow, zh: 顺子末尾的一张9}
position: {hand: 345m 666p 789p 234s 55s}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-none
title: {en: Nothing but middle tiles, zh: 全是中张}
position: {hand: 345m 888m 567p 234s 66s}
ask: wins
answer: no
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-wind
title: {en: A pair of winds will do, zh: 一对风牌就行}
position: {hand: 567m 333p 456p 678s 33z}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-pairs
title: {en: Seven middle pairs, zh: 全是中张的七对}
position: {hand: 3366m 224488p 5577s}
ask: wins
answer: no
rule: changchun.terminal
---
game: changchun
id: changchun-terminal-pure
title: {en: "One suit, but no 1 or 9", zh: 清一色却没有幺九}
position: {hand: 222m 345m 456m 678m 88m}
ask: wins
answer: no
rule: changchun.terminal
---
game: changchun
format: 2
play-through: changchun-play-terminal
title: {en: Two ways to finish a run, zh: 顺子往哪边凑}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 579m 333456p 2388s, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 4s
  - pose: terminals
    rule: terminal
  - say:
      en: >-
        Three sets and a pair are done. Two of your three characters will make the last set. Declare ready with
        the other.
      zh: 三副加一对都有了。三张万子里留两张凑最后一副，打另一张报听。
  - ask: 1 ready 5m
    hint:
      en: Picture each finished hand, and look for its 1, 9 or honour.
      zh: 想想两种胡法，哪一种里有1、9或字牌？
    note:
      en: Keeping 5m 7m would have left nothing but twos to eights.
      zh: 要是留5万 7万，整手牌就全是2到8了。
  - 2 discard 1z
  - 3 discard 1p
  - 4 discard 8m
  - ask: 1 win
    rule: terminal
