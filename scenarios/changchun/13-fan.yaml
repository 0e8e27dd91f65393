# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-fan-plain
title: {en: A plain win, zh: 平胡}
position: {hand: 5678m 789p 234s pung 222m, tile: 5m, from: 3, ready: yes}
ask: fan
answer: 0
rule: changchun.fan
---
game: changchun
id: changchun-fan-closed-drawn
title: {en: Closed and self-drawn, zh: 门清自摸}
position: {hand: 888m 123p 3456s 567p, tile: 6s, ready: yes}
ask: fans
answer: closed self-draw
rule: changchun.fan
---
game: changchun
id: changchun-fan-middle
title: {en: The middle of a chow, zh: 夹胡}
position: {hand: 46m 123s 678s 55p pung 999p, tile: 5m, from: 2, ready: yes}
ask: fans
answer: middle-wait
rule: changchun.fan
---
game: changchun
id: changchun-fan-edge
title: {en: The 7 of 7-8-9, zh: 边七}
position: {hand: 89s 345m 666m 44p chow 123p, tile: 7s, ready: yes}
ask: fans
answer: edge-wait self-draw
rule: changchun.fan
---
game: changchun
id: changchun-fan-two-waits
title: {en: "Two waits, so no wait fan", zh: 听两张就不算}
position: {hand: 2345p 789m 456s pung 111s, tile: 2p, from: 4, ready: yes}
ask: fan
answer: 0
rule: changchun.fan
---
game: changchun
id: changchun-fan-all-pungs
title: {en: "All pungs, on one of two pairs", zh: 飘胡对倒}
position: {hand: 555m 22p 77s pung 999s pung 444z, tile: 2p, from: 2, ready: yes}
ask: fan
answer: 2
rule: changchun.fan
---
game: changchun
id: changchun-fan-seven
title: {en: "Seven pairs, self-drawn", zh: 七对自摸}
position: {hand: 3399m 1166p 4488s 2z, tile: 2z, ready: yes}
ask: fan
answer: 5
rule: changchun.fan
---
game: changchun
id: changchun-fan-match
title: {en: "A treasure match, closed", zh: 门清对宝}
position: {hand: 222m 567m 2345p 789s, ready: yes, treasure: 5p, by: treasure}
ask: fans
answer: closed self-draw treasure-match
rule: changchun.fan
---
game: changchun
format: 2
id: changchun-call-zimo
tags: calls
question: {en: "A winner calls 自摸 (zìmō). What are they claiming?", zh: 胡牌的人喊“自摸”。他是什么意思？}
choices:
  - {en: they laid no sets, zh: 他一副牌也没亮过}
  - {en: the winning tile came from the wall, zh: 胡的那张来自牌墙}
  - {en: they had only one wait, zh: 他只听一张牌}
  - {en: the winning tile was a discard, zh: 胡的那张是别人打的}
answer: the winning tile came from the wall
note: {en: "That is a self-draw: they drew the winning tile themselves.", zh: 胡的那张是自己摸到的，就是自摸。}
---
game: changchun
format: 2
id: changchun-call-zhanli
tags: calls
question:
  en: A winner counts their fan, and says 站立 (zhànlì). Which fan is that?
  zh: 胡牌的人算番时说“站立”。这是哪种番？
choices:
  - {en: self-draw, zh: 自摸}
  - {en: single-wait, zh: 单吊}
  - {en: all-pungs, zh: 飘胡}
  - {en: closed, zh: 门清}
answer: closed
note:
  en: "站立 zhànlì is \"standing\": the tiles still stand in the hand. Books say 门清 ménqīng."
  zh: 牌都还立在手里，所以门清也叫“站立”。
---
game: changchun
format: 2
play-through: changchun-play-fan
title: {en: The bigger of two wins, zh: 两种胡法挑大的}
seat: 1
start:
  turn: 1
  dealer: 2
  wall: 60
  seats:
    1: {hand: 22m 55p 779s pung 888m pung 111z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 1 draw 5p
  - say:
      en: You can declare in two ways, each with four tiles to win on. Choose the one with more fan.
      zh: 有两种报听法，能胡的牌都是四张。挑番多的那种。
  - ask: 1 ready 9s
    hint: {en: "What would your four sets be, each way?", zh: 两种胡法，四副牌各是什么样？}
    note:
      en: All-pungs is 2 fan. Waiting between 7s and 9s would have been 1.
      zh: 飘胡是2番；听7条 9条中间的夹只有1番。
  - 2 discard 9p
  - 3 discard 2m
  - ask: 1 win
  - pose: fans
    rule: fan
    note:
      en: You laid sets, won on a discard and had two waits, so there is nothing to add.
      zh: 亮过牌，胡的是别人打的，又听两张，所以没有别的番。
