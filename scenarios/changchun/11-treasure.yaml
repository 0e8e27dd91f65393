# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: changchun-treasure-drawn
title: {en: A drawn treasure wins, zh: 摸到宝就胡}
position: {hand: 555m 123p 79s 456s 88m, ready: yes, treasure: 6p, tile: 6p}
ask: wins
answer: yes
rule: changchun.treasure
---
game: changchun
id: changchun-treasure-discarded
title: {en: A discarded one does not, zh: 别人打的宝不算}
position: {hand: 999m 234m 57p 678s 33s, ready: yes, treasure: 2z, tile: 2z, from: 4}
ask: wins
answer: no
rule: changchun.treasure
---
game: changchun
id: changchun-match-yes
title: {en: The treasure is your wait, zh: 宝正是你听的牌}
position: {hand: 777m 57p 123s 567s 22m, ready: yes, treasure: 6p, by: treasure}
ask: wins
answer: yes
rule: changchun.treasure-match
---
game: changchun
id: changchun-match-no-terminal
title: {en: "It fits the shape, but is no wait", zh: 能凑成牌型，却不是你听的牌}
position: {hand: 123m 567m 456s 7778p, ready: yes, treasure: 6p, by: treasure}
ask: wins
answer: no
rule: changchun.treasure-match
---
game: changchun
id: changchun-change-two
title: {en: One copy is still out there, zh: 还有一张没出来}
position: {hand: 111p 345m 68s 789m 55s, ready: yes, treasure: 9p, by: treasure, shown: 99p 4z}
ask: may change-treasure
answer: no
rule: changchun.treasure-change
---
game: changchun
id: changchun-change-own-pung
title: {en: Your own pung shows all three, zh: 自己碰的就是那三张}
position: {hand: 234m 789p 46s 99s pung 222z, ready: yes, treasure: 2z, by: treasure}
ask: must change-treasure
answer: yes
rule: changchun.treasure-change
---
game: changchun
format: 2
id: changchun-call-loubao
tags: calls
question: {en: "A player calls 搂宝 (lōubǎo). What has happened?", zh: 有人喊“搂宝”。这是怎么了？}
choices:
  - {en: they are taking their first look at the treasure, zh: 他要第一次看宝}
  - {en: they are changing the treasure, zh: 他要换一张宝}
  - {en: "they looked, and the treasure is their wait", zh: 他一看，宝正是他听的牌}
  - {en: they drew a copy of the treasure, zh: 他摸到了和宝一样的牌}
answer: they drew a copy of the treasure
note:
  en: 搂宝 lōubǎo is the table's word for winning by a drawn treasure (摸宝 mōbǎo).
  zh: 牌桌上，摸宝也叫“搂宝”，摸到就胡。
---
game: changchun
format: 2
id: changchun-call-chongbao
tags: calls
question: {en: "A player calls 冲宝 (chōngbǎo). What has happened?", zh: 有人喊“冲宝”。这是怎么了？}
choices:
  - {en: they have discarded a copy of the treasure, zh: 他打出了和宝一样的牌}
  - {en: the treasure is one of their waits, zh: 宝正是他听的牌}
  - {en: the treasure's other copies are all face up, zh: 宝的另外三张都亮出来了}
  - {en: they want a discarded copy of the treasure, zh: 他要别人打出的宝}
answer: the treasure is one of their waits
note:
  en: 冲宝 chōngbǎo is the table's word for a treasure match (对宝 duìbǎo). They have won.
  zh: 牌桌上，对宝也叫“冲宝”。他胡了。
---
game: changchun
format: 2
id: changchun-custom-treasure-secret
tags: customs
question:
  en: You have declared, and have looked at the treasure. Who else may know what it is?
  zh: 你报了听，也看了宝。还有谁可以知道宝是什么？
choices:
  - {en: everyone, zh: 所有人}
  - {en: the dealer, zh: 庄家}
  - {en: others who have declared, zh: 其他报了听的人}
  - {en: nobody, zh: 谁都不行}
answer: others who have declared
note:
  en: Look without showing it. Each player who declares looks on their own next turn.
  zh: 看宝别让人瞧见。别人报听之后，轮到他时自己看。
---
game: changchun
format: 2
play-through: changchun-play-treasure
title: {en: "A whole hand: the treasure", zh: 打一整局：宝}
seat: 1
dealer: 3
deal:
  1: 1255m 2378p 468s 14z
  2: 44889m 456p 33557s
  3: 366m 12557p 23599s 2z
  4: 2467m 3468p 11247s
moves:
  - 3 discard 2z
  - 4 discard 6z
  - 1 draw 9p
  - ask: 1 discard 4z
    also: [discard 1z]
  - 2 discard 3z
  - 3 discard 5z
  - 4 discard 9m
  - 1 draw 3m
  - 1 discard 1z
  - 2 discard 1p
  - 3 discard 7z
  - 4 discard 2z
  - 1 draw 5m
  - ask: 1 discard 8s
    also: [discard 4s]
  - 2 discard 9p
  - 3 discard 8m
  - 4 discard 7z
  - 1 draw 2p
  - ask: 1 ready 3p
    rule: ready
    hint: {en: Three sets are done. Keep a pair and a hard wait., zh: 三副已经有了。留一对将和一个夹。}
    note: {en: You wait for 5s., zh: 你听5条。}
  - 2 discard 1s
  - 3 discard 4z
  - 4 discard 3z
  - 1 look 7m
  - 1 draw 9s
  - say:
      en: "You looked before drawing: the treasure is 7m. The others have not declared, so they do not know."
      zh: 你摸牌之前看了宝，是7万。别人没报听，都不知道。
  - ask: 1 discard 9s
    hint: {en: "Is this tile your wait, or the treasure?", zh: 这张是你听的牌吗？是宝吗？}
  - 2 discard 7m
  - pose: wins
    rule: treasure
  - 3 discard 6z
  - 4 discard 1z
  - 1 draw 7m
  - ask: 1 win
    rule: treasure
    hint: {en: "It does not fit your hand. Does it need to?", zh: 这张和你的牌不挨着。可它非得挨着吗？}
    note: {en: "You drew the treasure, and it stands for your 5s.", zh: 你摸到了宝，它就当你的5条。}
---
game: changchun
format: 2
play-through: changchun-play-treasure-change
title: {en: A treasure that nobody can draw, zh: 摸不着的宝}
seat: 1
start:
  turn: 2
  dealer: 2
  wall: 60
  treasure: 2z
  seats:
    1: {hand: 111345m 79p 55678s, ready: yes}
    2: {ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 2 discard 2z
  - 3 pung
  - 3 discard 9m
  - 4 discard 1p
  - say:
      en: You have declared, and have seen that the treasure is South. Your turn begins, and you have not drawn yet.
      zh: 你已经报听，也看过宝了，是南。现在轮到你，还没摸牌。
  - ask: 1 change-treasure
    rule: treasure-change
    hint: {en: Count the Souths that lie face up., zh: 数数桌上亮着几张南。}
    note:
      en: The other three Souths are all face up, so nobody could have drawn one.
      zh: 另外三张南都亮出来了，谁也摸不到了。
  - 1 look 8p
  - ask: 1 win
    rule: treasure-match
    hint: {en: Compare the new treasure with your wait., zh: 看看新的宝，再看看你听什么。}
    note: {en: "The treasure is your wait: a treasure match wins at once.", zh: 宝正是你听的牌，对宝，当场就胡。}
