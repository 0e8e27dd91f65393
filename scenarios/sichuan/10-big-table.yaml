# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-small-passes
title: {en: A small hand lets a partner go, zh: 小家放过能配的牌}
position: {hand: 2-2 3-6 1-6, small: yes, offered: 1-5}
ask: may pass
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-pungs
title: {en: It still owes its sets, zh: 该碰还是要碰}
position: {hand: 2-6 2-6 4-6, small: yes, offered: 2-6}
ask: must pung
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-no-win
title: {en: No win on another's card, zh: 不能胡别人的牌}
position: {hand: 1-4 2-3 5-6, small: yes, offered: 4-5}
ask: wins
answer: no
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-small-wins
title: {en: A win on its own flip, zh: 胡自己翻的牌}
position: {hand: 1-3 3-3 4-6 5-5, small: yes}
ask: wins
answer: yes
rule: sichuan.small-hands
---
game: sichuan
id: sichuan-bonus-earned
title: {en: All three 1-5s are out, zh: 三张 1-5 都出来了}
position: {hand: 1-5, small: yes, passed: 1-5 1-5 1-5 4-4}
ask: bonus
answer: yes
rule: sichuan.seventh-bonus
---
game: sichuan
id: sichuan-bonus-unlike
title: {en: Another 9 does not count, zh: 别的九点不算}
position: {hand: 4-5, small: yes, passed: 4-5 4-5 3-6}
ask: bonus
answer: no
rule: sichuan.seventh-bonus
---
game: sichuan
format: 2
id: sichuan-custom-xiaojia
tags: customs
question:
  en: "Five sit down, and you are to be 小家 (xiǎojiā). What does that mean for you?"
  zh: 五个人打，让你当小家。这是什么意思？
choices:
  - {en: "I hold three cards, and never eat", zh: 我拿三张牌，不吃牌}
  - {en: I play for half stakes, zh: 我输赢都只算一半}
  - {en: I share a hand with my neighbour, zh: 我和旁边的人合打一手牌}
  - {en: I make the first discard, zh: 由我打第一张}
answer: "I hold three cards, and never eat"
note:
  en: "小家 xiǎojiā is a small hand. It still makes sets, and can win."
  zh: 小家照样成坎，也能胡。
---
game: sichuan
format: 2
id: sichuan-custom-xiqian
tags: customs
question:
  en: "At a table of seven, someone asks for 喜钱 (xǐqián). What is it for?"
  zh: 七个人打，有人要喜钱。这钱是为什么给的？
choices:
  - {en: the other three copies of their one card have been shown, zh: 手里那张牌的另外三张都亮出来了}
  - {en: they were dealt both wilds, zh: 起手拿到了两张百搭}
  - {en: they have won twice running, zh: 连胡了两局}
  - {en: they have caught someone in a foul, zh: 抓到了别人犯规}
answer: the other three copies of their one card have been shown
note:
  en: "It is the seventh player's reward for shuffling: one stake from everyone."
  zh: 这是第七家洗牌的报酬，每家给一注。
---
game: sichuan
format: 2
play-through: sichuan-play-small-hand
title: {en: In the fifth seat, zh: 当一回小家}
players: 5
seat: 5
start:
  turn: 3
  wall: 16
  seats:
    1: {hand: "?x7"}
    2: {hand: "?x7"}
    3: {hand: "?x8"}
    4: {hand: "?x7"}
    5: {hand: 2-6 2-6 5-6}
moves:
  - 3 discard 3-6
  - say:
      en: You are the fifth player, with a small hand. This 9 is a partner for your spare 11.
      zh: 你是第五家，当小家。这张9点能配你的单张11点。
  - ask: 5 pass
    rule: small-hands
  - 4 flip 2-6
  - ask: 5 pung
    rule: small-hands
  - 5 steal 1-4
  - 5 discard 1-4
  - 1 flip 2-4
  - 3 eat 2-2
  - 3 discard 4-5
  - say:
      en: You stole a 5 and discarded it, so the 11 is your only card. Now another 9 is discarded.
      zh: 你偷到一张5点又打了出去，手里只剩11点。现在别人又打出一张9点。
  - ask: 5 pass
    rule: small-hands
    note: {en: A full hand would win on it. A small hand wins only on a card that it flips or steals., zh: 换了拿整手牌的人就胡了。小家只能胡自己翻到或偷到的牌。}
  - 4 flip 1-6
  - 5 flip 3-6
  - say:
      en: It was your turn to flip, so this 9 has come into your hand.
      zh: 这回轮到你翻牌，这张9点进了你的手。
  - ask: 5 win
    rule: small-hands
