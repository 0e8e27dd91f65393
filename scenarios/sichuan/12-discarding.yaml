# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
format: 2
play-through: sichuan-play-count-partners
title: {en: A good card goes bad, zh: 好牌也会变难配}
seat: 1
start:
  turn: 1
  wall: 14
  shown: 3-6 3-6 3-6 3-6
  seats:
    1: {hand: 5-6 2-5 6-6 2-4 4-6 5-5}
    2: {hand: "?x7"}
    3: {hand: "?x7"}
    4: {hand: "?x7"}
moves:
  - say:
      en: All four copies of the 3-6 are face up already. You have four spare cards. Count the unseen partners of each, and discard.
      zh: 四张3-6都已经亮在桌上了。你有四张单张。数一数每张还剩几张没见过的牌能配，再打。
  - ask: 1 discard 2-5
    rule: easy-partners
    note: {en: Only the two 3s can pair a 7., zh: 能配7点的只有两张3点。}
  - 2 flip 4-5
  - 1 eat 5-6
  - 3 pung
  - 3 steal ?
  - 3 discard 3-5
  - 1 eat 6-6
  - say:
      en: A pung beat you to a 9, and then you ate an 8. You are left with a good card, the 11, and a bad one, the 6.
      zh: 一张9点被别人碰走了，随后你吃了一张8点。现在剩一张好牌11点，一张孬牌6点。
  - ask: 1 discard 5-6
    rule: easy-partners
    hint: {en: "The deck has eight 9s and eight 4s. How many are face up?", zh: 整副牌有八张9点、八张4点。桌上亮出了几张？}
    note: {en: "Seven of the eight 9s are face up, and none of the eight 4s.", zh: 八张9点已经亮出七张，八张4点一张也没见。}
  - 2 flip 2-2
  - ask: 1 win
