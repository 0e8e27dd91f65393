# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-pay-plain
title: {en: "No fan, and three different shares", zh: 平胡，三家各给各的}
position: {hand: 5678m 789p 345s pung 444p, tile: 8m, seat: 3, dealer: 1, from: 4, ready: yes}
ask: pay
answer: [-2, -1, 5, -2]
rule: changchun.pay
---
game: changchun
id: changchun-pay-dealer
title: {en: "The dealer wins, so all pay double", zh: 庄家胡，三家都翻倍}
position: {hand: 777m 789p 2345s 123p, tile: 2s, seat: 2, dealer: 2, ready: yes}
ask: pay
answer: [-8, 24, -8, -8]
rule: changchun.pay
---
game: changchun
id: changchun-pay-for-all
title: {en: An undeclared discarder pays for all, zh: 没报听点炮，包三家}
position: {hand: 111m 4567p 234s 678s, tile: 7p, seat: 1, dealer: 4, from: 2, from-ready: no, ready: yes}
ask: pay
answer: [10, -10, 0, 0]
rule: changchun.pay-for-all
---
game: changchun
id: changchun-pay-own-share
title: {en: A declared discarder pays one share, zh: 报了听只给自己那份}
position: {hand: 345m 6789p 456s pung 999m, tile: 6p, seat: 4, dealer: 2, from: 2, from-ready: yes, ready: yes}
ask: pay
answer: [-1, -4, -1, 6]
rule: changchun.pay-for-all
---
game: changchun
id: changchun-kong-small
title: {en: 1m is not a big kong, zh: 一万不是大杠}
position: {hand: 2357p 468s 135z kong 1111m}
ask: kong-pay
answer: 2
rule: changchun.kong-pay
---
game: changchun
id: changchun-kong-big
title: {en: A big concealed kong, zh: 大暗杠}
position: {hand: 2479m 358s 246z concealed 1111p}
ask: kong-pay
answer: 10
rule: changchun.kong-pay
---
game: changchun
id: changchun-kong-whirlwind
title: {en: "A whirlwind, twice extended", zh: 补过两次的旋风杠}
position: {hand: 146m 2579p 338s whirlwind 55677z}
ask: kong-pay
answer: 6
rule: changchun.kong-pay
---
game: changchun
format: 2
id: changchun-call-dianpao
tags: calls
question:
  en: The hand ends, and someone tells you 点炮 (diǎnpào). What did you do?
  zh: 一局打完，有人说你“点炮”了。你做了什么？
choices:
  - {en: you declared with no wait, zh: 没听牌就报了听}
  - {en: you missed your own win, zh: 错过了自己能胡的牌}
  - {en: you discarded the winning tile, zh: 打出了别人胡的那张}
  - {en: you drew out of turn, zh: 没轮到就摸了牌}
answer: you discarded the winning tile
note: {en: 点炮 diǎnpào is "firing the cannon"., zh: 打出的牌让别人胡了，就叫点炮。}
---
game: changchun
format: 2
id: changchun-call-bao-san-jia
tags: calls
question:
  en: The hand ends, and someone tells you 包三家 (bāo sān jiā). What does that mean for you?
  zh: 一局打完，有人对你说“包三家”。这是什么意思？
choices:
  - {en: you pay every loser's share, zh: 输家的钱全由你出}
  - {en: every other player pays you, zh: 其他人都要给你钱}
  - {en: you pay each of the others a stake, zh: 你给其他人每人一注}
  - {en: you deal the next three hands, zh: 后面三局都由你坐庄}
answer: you pay every loser's share
note:
  en: You discarded the winning tile, and pay the winner for the other two as well.
  zh: 你点了炮，另外两家该给的钱也由你给赢家。
---
game: changchun
format: 2
play-through: changchun-play-paying
title: {en: "A whole hand: the money", zh: 打一整局：算账}
seat: 1
dealer: 2
deal:
  1: 3459m 2789p 1115s 3z
  2: 24688m 1346p 2347s 1z
  3: 2477m 5558p 33568s
  4: 13568m 2246p 2789s
moves:
  - 2 discard 1z
  - 3 discard 4z
  - 4 discard 6z
  - 1 draw 5s
  - say:
      en: Li deals this hand. Play it out, and then settle up yourself.
      zh: 这局下家坐庄。打完之后，账由你来算。
  - ask: 1 discard 3z
  - 2 discard 5z
  - 3 discard 1s
  - ask: 1 kong
    hint: {en: "One claim is paid for, win or lose.", zh: 有一种要法，不管胡不胡都有钱。}
    note: {en: "A kong is paid for whoever wins, and you draw a replacement.", zh: 不管谁胡，杠都有钱，还能补一张。}
  - 1 draw 4p
  - ask: 1 ready 9m
    hint: {en: You have three sets and a pair., zh: 你已经有三副加一对了。}
  - pose: kong-pay
    rule: kong-pay
  - 2 discard 9s
  - 3 discard 1p
  - 4 discard 9p
  - 1 look 6m
  - 1 draw 2z
  - 1 discard 2z
  - 2 discard 1m
  - 3 discard 7z
  - 4 discard 3p
  - ask: 1 win
  - pose: fan
    rule: fan
    note:
      en: Just the middle-wait. The open kong means that your hand is not closed.
      zh: 只有夹胡。开了明杠，就不是门清了。
  - say:
      en: >-
        Now the money for the win, leaving the kong aside. Li, in seat 2, is the dealer. Zhao, in seat 4,
        discarded your tile, and had not declared.
      zh: 现在算胡牌的钱，杠钱先不算。下家（2号）是庄家；上家（4号）点的炮，而且没报听。
  - pose: pay
    rule: pay-for-all
    hint: {en: "Work out the three shares first, and then who pays them.", zh: 先算出三份各是多少，再想由谁来给。}
