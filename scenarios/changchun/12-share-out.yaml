# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-share-last-discard
title: {en: The last ordinary turn, zh: 最后一次正常打牌}
position: {hand: 2458m 1369p 277s 15z, tile: 4s, wall: 18}
ask: may discard
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-no-discard
title: {en: "One tile later, no discard", zh: 再少一张就不打了}
position: {hand: 1378m 2455p 469s 36z, tile: 2s, wall: 17}
ask: may discard
answer: no
rule: changchun.share-out
---
game: changchun
id: changchun-share-win
title: {en: A win on the very last tile, zh: 最后一张自摸}
position: {hand: 666m 789p 46s 123m 88s, tile: 5s, ready: yes, wall: 14}
ask: wins
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-kong-in-time
title: {en: A kong with 19 left, zh: 剩19张还能杠}
position: {hand: 888m 2467p 1359s 47z, tile: 8m, wall: 19}
ask: may kong
answer: yes
rule: changchun.share-out
---
game: changchun
id: changchun-share-extend-late
title: {en: No extension with 18 left, zh: 剩18张不能补杠}
position: {hand: 357m 2288p 469s whirlwind 123z, tile: 4z, wall: 18}
ask: may extend 4z
answer: no
rule: changchun.share-out
---
game: changchun
format: 2
id: changchun-call-huangzhuang
tags: calls
question: {en: "Someone says 黄庄 (huángzhuāng). What has happened?", zh: 有人说“黄庄”。这是怎么了？}
choices:
  - {en: the dealer has won, zh: 庄家胡了}
  - {en: the dealer has discarded the winning tile, zh: 庄家打的牌让人胡了}
  - {en: the hand has ended with no winner, zh: 这局打完了，没人胡}
  - {en: the dealer has taken too many tiles, zh: 庄家多抓了牌}
answer: the hand has ended with no winner
note: {en: 黄庄 huángzhuāng is the table's word for a drawn hand (流局 liújú)., zh: 牌桌上，流局叫“黄庄”。}
---
game: changchun
format: 2
id: changchun-call-fenzhang
tags: calls
question: {en: "Someone says 分张 (fēnzhāng). What happens now?", zh: 有人说“分张”。接下来怎么打？}
choices:
  - {en: "each player draws a last tile, and does not discard", zh: 每人最后摸一张，不再打牌}
  - {en: "each player discards a last tile, and does not draw", zh: 每人最后打一张，不再摸牌}
  - {en: each player passes a tile to the next, zh: 每人给下家传一张}
  - {en: the discards are shuffled into a new wall, zh: 把打过的牌洗了重新码}
answer: each player draws a last tile, and does not discard
note: {en: That is the share-out. You can still win on your last tile., zh: 摸到的最后这一张仍然可以胡。}
---
game: changchun
format: 2
play-through: changchun-play-share-out
title: {en: The last few tiles, zh: 最后几张牌}
house: {treasure: no}
seat: 1
start:
  turn: 4
  dealer: 2
  wall: 19
  seats:
    1: {hand: 888m 123456p 4699s, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 4 discard 1z
  - 1 draw 8m
  - say:
      en: The fourth 8m. Look at the wall before you decide what to do with it.
      zh: 第四张8万来了。先看看牌墙还剩多少，再决定怎么打。
  - ask: 1 ready 8m
    hint:
      en: It is too late for a kong, but you have one draw to come. What would let you win on it?
      zh: 开杠已经晚了，不过你还能摸一张。怎样才能靠它胡牌？
    note:
      en: No kong is laid with 18 left. That was the hand's last discard, and your last chance to declare.
      zh: 剩18张就不能开杠了。这是本局打出的最后一张，也是你最后一次报听的机会。
  - 2 draw 3z
  - 2 pass
  - 3 draw 7p
  - 3 pass
  - 4 draw 2m
  - 4 pass
  - 1 draw 5s
  - ask: 1 win
    rule: share-out
    note:
      en: Nobody discards in the share-out, but your own tile still wins.
      zh: 分张时不打牌，但自己摸到的照样能胡。
