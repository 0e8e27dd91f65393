# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
game: changchun
format: 2
play-through: changchun-play-building
title: {en: "Fast, or big?", zh: 求快还是求大}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 2299m 3378p 4566s 1z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 1z
  - ask: 1 discard 7p
    also: [discard 8p, discard 4s, discard 5s]
    rule: play-for-fan
    hint: {en: Count your pairs., zh: 数数你有几个对子。}
    note:
      en: With five pairs, keep them all, even though it breaks up a run.
      zh: 有五个对子，宁可拆顺子也要全留着。
  - 2 discard 4s
  - 3 discard 4s
  - 4 discard 9m
  - ask: 1 pass
    hint: {en: "What becomes of seven pairs once you lay a set?", zh: 亮出一副之后，七对还做得成吗？}
    note: {en: A pung would end all hope of seven pairs., zh: 一碰，七对就做不成了。}
  - 1 draw 7m
  - ask: 1 discard 4s
    rule: stay-wide
    hint: {en: "Which of your single tiles is the least likely to find its twin?", zh: 哪张单牌最难成对？}
    note:
      en: Li and Wang had each discarded a 4s, so only one was left to pair it.
      zh: 下家、对家各打过一张4条，只剩一张能和它成对。
  - 2 discard 3z
  - 3 discard 1p
  - 4 discard 9s
  - 1 draw 5s
  - say:
      en: Six pairs. You are now one tile from seven pairs, which is 4 fan.
      zh: 六个对子了。再来一张就是七对，4番。
