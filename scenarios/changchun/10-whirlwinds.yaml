# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-whirlwind-winds
title: {en: "South, West and North", zh: 南西北}
position: {hand: 258m 3467p 159s 234z, tile: 7m, first-turn: yes}
ask: may whirlwind 234z
answer: yes
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-mixed
title: {en: Winds and dragons do not mix, zh: 风牌箭牌不能混}
position: {hand: 147m 2289p 356s 127z, tile: 8s, first-turn: yes}
ask: may whirlwind 127z
answer: no
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-late
title: {en: The third dragon comes too late, zh: 第三张箭牌来晚了}
position: {hand: 3469m 158p 2477s 56z, tile: 7z}
ask: may whirlwind
answer: no
rule: changchun.whirlwind
---
game: changchun
id: changchun-whirlwind-serves
title: {en: Pung and terminal in one, zh: 刻子幺九都有了}
position: {hand: 345m 567p 234s 88m whirlwind 134z}
ask: wins
answer: yes
rule: changchun.terminal
---
game: changchun
id: changchun-extend-repeat
title: {en: A second Red is welcome, zh: 再来一张红中也能补}
position: {hand: 2468m 357p 129s whirlwind 567z, tile: 7z}
ask: may extend 7z
answer: yes
rule: changchun.extend
---
game: changchun
id: changchun-extend-stranger
title: {en: A dragon does not join winds, zh: 箭牌不能补到风牌上}
position: {hand: 137m 4589p 266s whirlwind 124z, tile: 5z}
ask: may extend 5z
answer: no
rule: changchun.extend
---
game: changchun
id: changchun-rob-pung
title: {en: Pung the added dragon, zh: 抢碰别人补的箭牌}
position: {hand: 159m 2367p 348s 166z, tile: 6z, by: robbed, from: 2}
ask: may pung
answer: yes
rule: changchun.rob
---
game: changchun
id: changchun-rob-chow
title: {en: No chow from an added tile, zh: 补的牌不能吃}
position: {hand: 2288m 45p 1379s 234z, tile: 6p, by: robbed-kong, from: 4}
ask: may chow
answer: no
rule: changchun.rob
---
game: changchun
id: changchun-rob-win
title: {en: A win on the fourth tile, zh: 抢杠胡}
position: {hand: 111m 678m 345s 79p 22s, tile: 8p, by: robbed-kong, from: 3, ready: yes}
ask: wins
answer: yes
rule: changchun.rob
---
game: changchun
format: 2
id: changchun-call-xiadan
tags: calls
question: {en: "A player says 下蛋 (xiàdàn). What are they doing?", zh: 有人说“下蛋”。他在做什么？}
choices:
  - {en: declaring ready, zh: 报听}
  - {en: discarding the 1 of dots, zh: 打出1筒}
  - {en: laying a whirlwind, zh: 亮出旋风杠}
  - {en: taking a discard for a chow, zh: 吃上家的牌}
answer: laying a whirlwind
note:
  en: A whirlwind is an egg (蛋 dàn), so to put one down is to lay an egg.
  zh: 牌桌上旋风杠叫“蛋”，亮出来就是“下蛋”。
---
game: changchun
format: 2
id: changchun-call-budan
tags: calls
question: {en: "A player says 补蛋 (bǔdàn). What are they doing?", zh: 有人说“补蛋”。他在做什么？}
choices:
  - {en: adding a tile to their whirlwind, zh: 往自己的旋风杠上添一张}
  - {en: laying a new whirlwind, zh: 新亮出一副旋风杠}
  - {en: taking a draw that they forgot, zh: 把忘了摸的牌摸回来}
  - {en: paying for a whirlwind, zh: 给别人旋风杠的钱}
answer: adding a tile to their whirlwind
note:
  en: 补 bǔ is to add. If nobody robs the tile, they draw a replacement.
  zh: 添上的那张没人抢，他就从牌墙尾部再摸一张。
---
game: changchun
format: 2
play-through: changchun-play-whirlwind
title: {en: The first turn, zh: 第一巡}
seat: 1
deal:
  1: 2358m 467p 59s 12377z
  2: 1469m 1289p 28s 567z
  3: 1577m 2335p 2368s 4z
  4: 36889m 588p 2477s 6z
moves:
  - say:
      en: You deal, and this is your first turn. Look at your honours before you discard.
      zh: 你坐庄，这是你的第一巡。打牌之前先看看字牌。
  - ask: 1 whirlwind 123z
    rule: whirlwind
    hint: {en: "Three different winds are a set now, and never again.", zh: 三种不同的风，只有现在能算一副。}
    note:
      en: Three loose tiles have become a set, which is your pung and your terminal too.
      zh: 三张散牌成了一副，刻子和幺九也都有了。
  - 1 discard 9s
  - 2 draw 5s
  - 2 whirlwind 567z
  - 2 discard 5s
  - 3 discard 1s
  - 4 discard 1p
  - 1 draw 4z
  - ask: 1 extend 4z
    rule: extend
    hint: {en: A loose wind is worth more to you than a discard., zh: 这张风牌对你来说不是废牌。}
    note: {en: "Any wind may join, and you draw a replacement for it.", zh: 什么风都能补上去，补完再摸一张。}
  - 1 draw 6s
  - 1 discard 8m
  - 2 draw 7z
  - 2 extend 7z
  - ask: 1 pung
    rule: rob
    hint: {en: Li's Red is not safe in that whirlwind yet., zh: 下家补的这张中还没落稳。}
    note:
      en: You robbed it. You have a set, and Li draws no replacement.
      zh: 你抢碰了。你多了一副，下家也补不成牌。
  - 1 discard 5m
