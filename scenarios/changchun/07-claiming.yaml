# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-chow-before
title: {en: Seat 4 plays just before seat 1, zh: 4号是1号的上家}
position: {hand: 2579m 46p 1188s 235z, tile: 5p, seat: 1, from: 4}
ask: may chow
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-chow-after
title: {en: Not from the player after you, zh: 不能吃下家的}
position: {hand: 1568m 299p 78s 1467z, tile: 9s, seat: 2, from: 3}
ask: may chow
answer: no
rule: changchun.claim
---
game: changchun
id: changchun-pung-across
title: {en: A pung from across the table, zh: 碰对家的牌}
position: {hand: 3348m 157p 269s 224z, tile: 3m, seat: 3, from: 1}
ask: may pung
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-kong-added
title: {en: The fourth tile joins your pung, zh: 第四张补到碰上}
position: {hand: 147m 2358s 156z pung 666p, tile: 6p}
ask: may kong
answer: yes
rule: changchun.claim
---
game: changchun
id: changchun-claim-list
title: {en: Three ways with one tile, zh: 一张牌三种要法}
position: {hand: 19m 3455p 2479s 135z, tile: 5p, seat: 3, from: 2}
ask: moves
answer: [chow 345p, pung, pass]
rule: changchun.claim
---
game: changchun
id: changchun-priority-pung
title: {en: The pung beats the chow, zh: 碰大过吃}
position: {tile: 6s, from: 2, claims: {3: chow, 1: pung}}
ask: taker
answer: 1
rule: changchun.priority
---
game: changchun
id: changchun-priority-wins
title: {en: The nearer of two winners, zh: 近的那家截胡}
position: {tile: 2p, from: 2, claims: {1: win, 4: win, 3: chow}}
ask: taker
answer: 4
rule: changchun.priority
---
game: changchun
format: 2
id: changchun-call-peng
tags: calls
question:
  en: You discard, and someone calls 碰 (pèng). What do they want your tile for?
  zh: 你打出一张，有人喊“碰”。他要这张牌做什么？
choices:
  - {en: to make a run of three, zh: 凑成三张连着的}
  - {en: to make three alike, zh: 凑成三张一样的}
  - {en: to make four alike, zh: 凑成四张一样的}
  - {en: to make a pair, zh: 凑成两张一样的}
answer: to make three alike
note:
  en: That is a pung. They lay it face up and discard, and play goes on from them.
  zh: 他把三张亮出来，再打一张，然后从他的下家接着轮。
---
game: changchun
format: 2
id: changchun-call-chi
tags: calls
question:
  en: You discard, and someone calls 吃 (chī). What do they want your tile for?
  zh: 你打出一张，有人喊“吃”。他要这张牌做什么？
choices:
  - {en: to make a run of three, zh: 凑成三张连着的}
  - {en: to make three alike, zh: 凑成三张一样的}
  - {en: to make four alike, zh: 凑成四张一样的}
  - {en: to make a pair, zh: 凑成两张一样的}
answer: to make a run of three
note: {en: "That is a chow, and only the player just after you may call it.", zh: 只有你的下家能吃你打的牌。}
---
game: changchun
format: 2
id: changchun-call-gang
tags: calls
question:
  en: You discard, and someone calls 杠 (gàng). What do they want your tile for?
  zh: 你打出一张，有人喊“杠”。他要这张牌做什么？
choices:
  - {en: to make a run of three, zh: 凑成三张连着的}
  - {en: to make three alike, zh: 凑成三张一样的}
  - {en: to make four alike, zh: 凑成四张一样的}
  - {en: to make a run of four, zh: 凑成四张连着的}
answer: to make four alike
note:
  en: That is a kong. They lay it, and draw a replacement from the back of the wall.
  zh: 他把四张亮出来，再从牌墙尾部补一张。
---
game: changchun
format: 2
id: changchun-call-cha
tags: calls
question:
  en: You discard, and someone calls 岔 (chà). What do they want?
  zh: 你打出一张，有人喊“岔”。他要做什么？
choices:
  - {en: to chow, zh: 吃}
  - {en: to kong, zh: 杠}
  - {en: to win, zh: 胡}
  - {en: to pung, zh: 碰}
answer: to pung
note: {en: 岔 chà is the table's word for a pung (碰 pèng)., zh: 牌桌上，碰也叫“岔”。}
---
game: changchun
format: 2
play-through: changchun-play-claiming
title: {en: "Whose discard is it?", zh: 这张是谁打的}
seat: 1
start:
  turn: 3
  dealer: 2
  wall: 60
  seats:
    1: {hand: 46m 299p 2379s 4z chow 678p, ready: no}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 3 discard 5m
  - pose: may chow
    rule: claim
  - 4 discard 5m
  - ask: 1 chow 456m
    rule: claim
    hint: {en: "The same tile, but see who discarded it.", zh: 还是这张牌，可这回是谁打的？}
  - 1 discard 4z
  - 2 discard 9p
  - say:
      en: Wang wants Li's 9p for a chow. Can you do anything about it?
      zh: 对家想吃下家打的9筒。你有办法吗？
  - ask: 1 pung
    rule: claim
    hint: {en: "Which call is the stronger?", zh: 吃和碰，哪个大？}
    note: {en: "A pung beats a chow, and may be called on anyone's discard.", zh: 碰大于吃，而且谁打的都能碰。}
  - 3 chow 789p
  - 1 discard 2p
