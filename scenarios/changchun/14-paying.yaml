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
