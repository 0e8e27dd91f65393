# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-terminals-ends
title: {en: The ends of the suits, zh: 每门的两头}
position: {hand: 125m 469p 38s}
ask: terminals
answer: 1m 9p
rule: changchun.terminal
---
game: changchun
id: changchun-terminals-honours
title: {en: Honours count too, zh: 字牌也算}
position: {hand: 28m 7p 45s 37z}
ask: terminals
answer: 3z 7z
rule: changchun.terminal
---
game: changchun
id: changchun-unseen-one
title: {en: Three copies in view, zh: 看得见三张}
position: {hand: 2346m 5778p 23s 115z, tile: 7p}
ask: unseen
answer: 1
rule: changchun.tiles
---
game: changchun
id: changchun-unseen-table
title: {en: Count the table as well, zh: 桌上的也要数}
position: {hand: 1389m 246p 3569s 26z, tile: 4z, shown: 9m 1p 4z}
ask: unseen
answer: 2
rule: changchun.tiles
---
game: changchun
id: changchun-discard-any
title: {en: Any tile may go, zh: 哪张都能打}
position: {hand: 1259m 347p 2688s 15z, tile: 5p}
ask: may discard 9m
answer: yes
rule: changchun.tiles
---
game: changchun
id: changchun-discard-needed
title: {en: A turn ends with a discard, zh: 摸了就得打}
position: {hand: 2477m 1589p 346s 23z, tile: 7s}
ask: may pass
answer: no
rule: changchun.tiles
---
game: changchun
id: changchun-name-five
title: {en: Five characters, zh: 五万}
position: {tile: 5m}
ask: name
answer: 5m
rule: changchun.tiles
---
game: changchun
id: changchun-name-bird
title: {en: The bird, zh: 幺鸡}
position: {tile: 1s}
ask: name
answer: 1s
rule: changchun.tiles
---
game: changchun
id: changchun-name-seven
title: {en: Seven characters, zh: 七万}
position: {tile: 7m}
ask: name
answer: 7m
rule: changchun.tiles
---
game: changchun
id: changchun-name-west
title: {en: A wind, zh: 一张风牌}
position: {tile: 3z}
ask: name
answer: 3z
rule: changchun.tiles
---
game: changchun
id: changchun-name-white
title: {en: The blank tile, zh: 白板}
position: {tile: 5z}
ask: name
answer: 5z
rule: changchun.tiles
---
game: changchun
format: 2
id: changchun-call-yaoji
tags: calls
question:
  en: Someone discards a tile and says 幺鸡 (yāojī). Which tile is it?
  zh: 有人打出一张牌，嘴里说“幺鸡”。这是哪张牌？
choices:
  - {en: the 1 of bamboo, zh: 1条}
  - {en: the 1 of dots, zh: 1筒}
  - {en: the 1 of characters, zh: 1万}
  - {en: the 9 of bamboo, zh: 9条}
answer: the 1 of bamboo
note: {en: "The 1 of bamboo is drawn as a bird, and 鸡 jī is a chicken.", zh: 1条的牌面是一只鸟，所以叫幺鸡。}
---
game: changchun
format: 2
id: changchun-call-bing
tags: calls
question:
  en: Someone discards a tile and says 五饼 (wǔ bǐng). Which tile is it?
  zh: 有人打出一张牌，嘴里说“五饼”。这是哪张牌？
choices:
  - {en: the 5 of characters, zh: 5万}
  - {en: the 5 of dots, zh: 5筒}
  - {en: the 5 of bamboo, zh: 5条}
  - {en: the White dragon, zh: 白板}
answer: the 5 of dots
note:
  en: 饼 bǐng is a round cake, and the table's word for dots (筒 tǒng).
  zh: 筒子圆圆的像饼，牌桌上就叫“饼”。
---
game: changchun
format: 2
id: changchun-custom-shangjia
tags: customs
question: {en: "Who is your 上家 (shàngjiā)?", zh: 你的“上家”是谁？}
choices:
  - {en: the player on your right, zh: 你右手边的人}
  - {en: the player opposite, zh: 你对面的人}
  - {en: the player on your left, zh: 你左手边的人}
  - {en: whoever won the last hand, zh: 前一局胡牌的人}
answer: the player on your left
note:
  en: Play runs counter-clockwise, so the player on your left plays just before you.
  zh: 打牌按逆时针轮，左手边的人正好在你前面打。
---
game: changchun
format: 2
id: changchun-custom-first-move
tags: customs
question: {en: "The tiles have been dealt. How does an ordinary hand begin?", zh: 牌抓完了。一般怎么开始打？}
choices:
  - {en: the dealer draws a tile, zh: 庄家先摸一张}
  - {en: the dealer discards a tile, zh: 庄家先打一张}
  - {en: the player after the dealer draws a tile, zh: 庄家的下家先摸一张}
  - {en: everyone passes a tile to the right, zh: 每人给下家传一张}
answer: the dealer discards a tile
note: {en: "The dealer is dealt 14 tiles, so has no need to draw.", zh: 庄家起手就是14张，不用再摸。}
---
game: changchun
format: 2
play-through: changchun-play-count-copies
title: {en: Count before you choose, zh: 先数再挑}
seat: 1
start:
  turn: 2
  dealer: 2
  wall: 60
  seats:
    1: {hand: 123m 456p 78s 777z 34z, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 2 discard 3z
  - 3 discard 2p
  - 4 discard 3z
  - 1 draw 9s
  - say:
      en: >-
        That 9s makes your fourth set. Only the pair is missing. Keep one wind to wait for its twin, and declare
        ready with the other. Look at the discards first.
      zh: 9条凑成了第四副，只差一对了。留一张风牌等它成对，打另一张报听。先看看桌上打过什么。
    typing: {en: Type ready and the tile to discard., zh: 输入“报听”和要打的那张牌。}
  - ask: 1 ready 3z
    rule: tiles
    hint:
      en: There are four of each tile. How many Wests can still come, and how many Norths?
      zh: 每种牌四张。西还剩几张？北还剩几张？
    note:
      en: Two Wests had been discarded, so only one could come. Three Norths were unseen.
      zh: 西已经被人打出两张，只剩一张；北当时还有三张没露面。
  - 2 discard 8m
  - 3 discard 4z
  - ask: 1 win
    hint: {en: "Which wind did you keep?", zh: 你留的是哪张风牌？}
