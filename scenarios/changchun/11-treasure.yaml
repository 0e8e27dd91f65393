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
