# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-ready-yes
title: {en: Discard the odd tile and declare, zh: 打掉闲张报听}
position: {hand: 222m 789m 46p 678s 33s, tile: 2z, ready: no}
ask: may ready 2z
answer: yes
rule: changchun.ready
---
game: changchun
id: changchun-ready-no-suit
title: {en: No wait without dots, zh: 缺筒就不算听}
position: {hand: 111m 456m 234s 57s 99s, tile: 3z, ready: no}
ask: may ready 3z
answer: no
rule: changchun.ready
---
game: changchun
id: changchun-ready-forgot
title: {en: "A full hand, undeclared", zh: 牌齐了却没报听}
position: {hand: 567m 999p 12s 456s 77m, tile: 3s, from: 3, ready: no}
ask: wins
answer: no
rule: changchun.ready
---
game: changchun
id: changchun-locked-swap
title: {en: No swapping tiles now, zh: 不能再换牌}
position: {hand: 777m 123p 46s 789s 22p, tile: 7s, ready: yes}
ask: may discard 4s
answer: no
rule: changchun.locked
---
game: changchun
id: changchun-locked-kong
title: {en: This kong changes nothing, zh: 这个杠不影响听牌}
position: {hand: 999m 345p 678p 24s 66s, tile: 9m, ready: yes}
ask: may kong
answer: yes
rule: changchun.locked
---
game: changchun
id: changchun-locked-kong-breaks
title: {en: This kong would lose waits, zh: 这个杠会改变听牌}
position: {hand: 789m 3335p 111s 456s, tile: 3p, from: 2, ready: yes}
ask: may kong
answer: no
rule: changchun.locked
---
game: changchun
id: changchun-first-discard
title: {en: On the dealer's first discard, zh: 胡庄家的第一张}
position: {hand: 444m 12p 567p 345s 88s, tile: 3p, seat: 3, dealer: 1, from: 1, first-turn: yes, ready: no}
ask: wins
answer: yes
rule: changchun.first-turn
---
game: changchun
id: changchun-first-other
title: {en: Not on anyone else's, zh: 别人的第一张不算}
position: {hand: 678m 222p 789s 35s 11m, tile: 4s, seat: 4, dealer: 1, from: 2, first-turn: yes, ready: no}
ask: wins
answer: no
rule: changchun.first-turn
---
game: changchun
format: 2
id: changchun-call-shangting
tags: calls
question:
  en: A player discards and says 上听 (shàngtīng). What are they telling the table?
  zh: 有人打出一张，说“上听”。他在告诉大家什么？
choices:
  - {en: they have won, zh: 他已经胡了}
  - {en: they are one tile from winning, zh: 他只差一张就胡}
  - {en: they want the last discard, zh: 他要上家刚打的牌}
  - {en: they give up this hand, zh: 他这局不打算胡了}
answer: they are one tile from winning
note: {en: 上听 shàngtīng is the table's word for declaring ready (报听 bàotīng)., zh: 牌桌上，报听也叫“上听”。}
---
game: changchun
format: 2
play-through: changchun-play-declaring
title: {en: "A whole hand: declaring", zh: 打一整局：报听}
house: {treasure: no}
seat: 1
dealer: 4
deal:
  1: 2388m 467p 1999s 25z
  2: 44557m 128p 34557s
  3: 566m 22337p 25668s
  4: 12367m 88p 234477s 1z
moves:
  - 4 discard 1z
  - 1 draw 4m
  - say:
      en: >-
        A whole hand, from the deal. It leaves out the treasure, a reward for declaring that comes in a later
        lesson. Start with a loose tile.
      zh: 从抓牌开始打一整局。报听还有个好处叫“宝”，后面的课再讲，这局先不带。先打一张孤牌。
  - ask: 1 discard 2z
    also: [discard 5z, discard 1s]
  - 2 discard 3z
  - 3 discard 4z
  - 4 discard 6z
  - 1 draw 2s
  - ask: 1 discard 5z
    hint: {en: One tile has no neighbour and no twin., zh: 有一张牌既不挨着别的牌，也不成对。}
  - 2 discard 1m
  - 3 discard 9p
  - 4 discard 9m
  - 1 draw 3s
  - pose: may ready 4p
    rule: minimum
    note:
      en: 6p 7p would be open at both ends. That is no wait, so there would be nothing to declare.
      zh: 剩下6筒 7筒是两头听，不算听牌，也就不能报听。
  - ask: 1 ready 7p
    rule: ready
    hint:
      en: A plain discard would not let you win. Leave a hard wait, and say so.
      zh: 光打牌不报听是胡不了的。留一个夹，同时报听。
  - pose: waits
    rule: ready
  - 2 discard 8m
  - pose: may pung
    rule: locked
  - 3 discard 2z
  - 4 discard 1p
  - 1 draw 6p
  - say: {en: A second 6p. With it you might rearrange your dots., zh: 又来一张6筒。有了它，筒子好像可以换个搭法。}
  - ask: 1 discard 6p
    rule: locked
    hint: {en: You have declared., zh: 你已经报听了。}
    note: {en: "Your hand is locked, so the tile that you drew goes straight out.", zh: 手牌锁定了，摸什么打什么。}
  - 2 discard 9p
  - 3 discard 9m
  - 4 discard 7z
  - 1 draw 9s
  - say: {en: "The fourth 9s. Must this one go too?", zh: 第四张9条来了。这张也非打不可吗？}
  - ask: 1 kong 9s
    rule: locked
    hint:
      en: One move is still open to you, if it leaves your wait as it is.
      zh: 只要听的牌不变，有一种打法还是可以的。
    note:
      en: You still wait for 5p alone, so the kong is allowed, and you draw a replacement.
      zh: 听的还是5筒，所以可以杠，再补一张。
  - 1 draw 3z
  - 1 discard 3z
  - 2 discard 5p
  - ask: 1 win
    rule: ready
    note:
      en: Had you not declared, you could only have watched that 5p go by.
      zh: 要是没报听，这张5筒你只能看着它过去。
