# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-pile-liar
title: {en: A caught liar picks up, zh: 吹牛被抓要收牌}
position: {rank: 7, last: {seat: 3, cards: 7 2}, challengers: 1}
ask: takes-pile
answer: 3
rule: bragging.pile
---
game: bragging
id: bragging-pile-doubter
title: {en: A mistaken challenger picks up, zh: 翻错了要收牌}
position: {rank: A, last: {seat: 2, cards: A A A}, challengers: 4}
ask: takes-pile
answer: 4
rule: bragging.pile
---
game: bragging
id: bragging-pile-honest-leads
title: {en: The honest player leads, zh: 说真话的人领出}
position: {players: 5, rank: 5, last: {seat: 4, cards: 5}, challengers: 2 5}
ask: leads
answer: 4
rule: bragging.pile
---
game: bragging
id: bragging-aside-two
title: {en: Two ranks come to four, zh: 凑齐了两组}
position: {hand: 2 2 2 7 8 8, pile: 2 8 8 10}
ask: aside
answer: 2 8
rule: bragging.four-aside
---
game: bragging
id: bragging-aside-three
title: {en: Three of a rank stay, zh: 三张还不够}
position: {hand: 4 6 6 9, pile: 6 9 9 A}
ask: aside
answer: none
rule: bragging.four-aside
---
game: bragging
id: bragging-aside-last
title: {en: The last four stay in hand, zh: 最后四张要留下}
position: {hand: A A 10 10 10, pile: A A 10}
ask: aside
answer: A
rule: bragging.four-aside
---
game: bragging
id: bragging-all-pass-leader
title: {en: The first to pass leads, zh: 最先过的人领出}
position: {players: 5, rank: 8, last: {seat: 5, count: 2}, passes: 1 2 3 4 5}
ask: leads
answer: 1
rule: bragging.all-pass
---
game: bragging
id: bragging-all-pass-new-rank
title: {en: "A new round, a new rank", zh: 新的一轮，新的点数}
position: {hand: 2 2 9, rank: 6, last: {seat: 4, count: 1}, passes: 1 2 3 4}
ask: may play 2 2 as 2
answer: yes
rule: bragging.all-pass
---
game: bragging
id: bragging-all-pass-must-lead
title: {en: Now you cannot pass again, zh: 这回不能再过了}
position: {players: 3, seat: 2, hand: 4 7, rank: 10, last: {seat: 1, count: 3}, passes: 2 3 1}
ask: may pass
answer: no
rule: bragging.all-pass
---
game: bragging
id: bragging-all-pass-same-rank
title: {en: The old rank is used up, zh: 不能再报原来的点数}
position: {hand: 4 8 8 J, rank: 8, last: {seat: 4, count: 2}, passes: 1 2 3 4}
ask: may play 8 8 as 8
answer: no
rule: bragging.all-pass
---
game: bragging
format: 2
id: bragging-call-shoupai
tags: calls
question:
  en: After a challenge, you are told 收牌 (shōupái). What do you do?
  zh: 翻过牌之后，别人叫你“收牌”。你要做什么？
choices:
  - {en: take the whole pile into your hand, zh: 把整个牌堆拿进手里}
  - {en: take only the cards just laid, zh: 只把刚出的那一手拿进手里}
  - {en: put the pile out of the game, zh: 把牌堆拿到一边，不再用了}
  - {en: gather all the cards to deal again, zh: 把所有的牌拢起来重发}
answer: take the whole pile into your hand
note:
  en: Whoever was wrong takes all of the pile, however many players laid it.
  zh: 错的一方收整个牌堆，不管里面是谁出的牌。
---
game: bragging
format: 2
id: bragging-word-all-pass
tags: customs
question:
  en: Someone says that it is 全过 (quánguò). What has happened?
  zh: 有人说“全过”了。刚才发生了什么？
choices:
  - {en: everyone in turn has laid nothing, zh: 每个人接连都没出牌}
  - {en: everyone in turn has added cards, zh: 每个人接连都跟了牌}
  - {en: all the cards looked at were true, zh: 翻开的牌都是真的}
  - {en: a player has laid all their cards, zh: 有人把牌都出完了}
answer: everyone in turn has laid nothing
note:
  en: 全过 quánguò is "all pass". The round is over, and the first who passed leads the next.
  zh: 这一轮到此结束，由最先过的人领出。
---
game: bragging
format: 2
play-through: bragging-play-pile
title: {en: A pile worth taking, zh: 收牌也不亏}
seat: 1
start:
  turn: 2
  pile: none
  seats:
    1: {hand: 5 5 5 9 9 9}
    2: {hand: A 2 2 3 4 7 7 8 8 8 8 9 10 K}
    3: {hand: A A 2 3 3 4 5 10 10 J J Q Q K}
    4: {hand: A 2 3 4 4 7 7 10 J J Q Q K K}
moves:
  - 2 play 9 as 8
  - 3 pass
  - 4 pass
  - 1 pass
  - 2 play 8 8 8 8 as 8
  - say:
      en: Four 8s is a big claim. Whoever is wrong about it takes the pile. With three 5s and three 9s, how much would that hurt you?
      zh: 一下报四张8，口气不小。谁错了谁收牌。你有三张5和三张9，收了牌会有多亏？
  - ask: 1 challenge
    rule: pile
    note:
      en: With this hand, either result could do you good.
      zh: 你这手牌，翻对翻错都可能有好处。
    hint:
      en: If you are right, you lead. If not, the pile may make up a four.
      zh: 翻对了由你领出；翻错了，收来的牌也可能凑齐四张。
  - say:
      en: They were true, so you took all five cards. But the first was really a 9. Four 8s and four 9s went aside, and you hold fewer cards than before.
      zh: 是真的，五张牌都归你收。不过最底下那张其实是9。四张8和四张9都放到一边，你的牌反而少了。
  - 2 play 7 7 as 7
  - 3 pass
  - 4 play 7 as 7
  - say:
      en: You need the lead to go out with your 5s. Think who leads if nobody adds to this round.
      zh: 你得拿到领出，才能把三张5出完。想一想：这一轮要是没人再跟，该谁领出？
  - ask: 1 pass
    hint:
      en: When all pass, it matters who passed first.
      zh: 全过的时候，要看是谁最先过的。
  - 2 pass
  - 3 pass
  - 4 pass
  - say:
      en: A new round begins, on top of the old pile.
      zh: 新的一轮开始了，原来的牌堆还留着。
  - pose: may play 5 as 7
    rule: all-pass
  - ask: 1 lead 5 5 5 as 5
    rule: all-pass
    note:
      en: You passed first, so the lead was yours, with any rank but 7.
      zh: 你最先过，所以由你领出，除了7报什么都行。
  - 2 challenge
