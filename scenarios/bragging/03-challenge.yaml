# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
id: bragging-challenge-across
title: {en: Challenge from across the table, zh: 隔着座位也能翻}
position: {players: 5, hand: 2 6 9, rank: 4, last: {seat: 3, count: 3}}
ask: may challenge
answer: yes
rule: bragging.challenge
---
game: bragging
id: bragging-challenge-late
title: {en: One pass closes the door, zh: 有人过了就晚了}
position: {hand: 4 4 8, rank: 4, last: {seat: 3, count: 3}, passes: 4}
ask: may challenge
answer: no
rule: bragging.challenge
---
game: bragging
id: bragging-challenge-self
title: {en: Not your own cards, zh: 不能翻自己}
position: {seat: 2, hand: 5 10, rank: A, last: {seat: 2, count: 2}}
ask: may challenge
answer: no
rule: bragging.challenge
---
game: bragging
id: bragging-order-next
title: {en: The nearer seat challenges, zh: 近的人来翻}
position: {players: 5, rank: 9, last: {seat: 1, count: 2}, challengers: 5 3}
ask: challenger
answer: 3
rule: bragging.challenge-order
---
game: bragging
id: bragging-order-wraps
title: {en: The count goes on past the last seat, zh: 数到末位再从头数}
position: {players: 6, rank: 2, last: {seat: 5, count: 4}, challengers: 4 2}
ask: challenger
answer: 2
rule: bragging.challenge-order
---
game: bragging
id: bragging-reveal-true
title: {en: All three are as claimed, zh: 三张都是真的}
position: {rank: 10, last: {seat: 2, cards: 10 10 10}}
ask: lie
answer: no
rule: bragging.reveal
---
game: bragging
id: bragging-reveal-one-false
title: {en: Three true cards do not save the fourth, zh: 三张真的救不了一张假的}
position: {rank: 6, last: {seat: 3, cards: 6 6 9 6}}
ask: lie
answer: yes
rule: bragging.reveal
---
game: bragging
format: 2
id: bragging-call-bu-xin
tags: calls
question:
  en: You lay cards, and someone says 不信 (bú xìn). What does it mean?
  zh: 你刚出完牌，有人说“不信”。这是什么意思？
choices:
  - {en: they want to see the cards you laid, zh: 他要看你刚出的牌}
  - {en: they want to see the whole pile, zh: 他要看整个牌堆}
  - {en: they want you to repeat the claim, zh: 他要你再报一遍}
  - {en: they are laying no cards this turn, zh: 他这一次不出牌}
answer: they want to see the cards you laid
note:
  en: '不信 bú xìn is "I don''t believe it": a challenge. Only the cards just laid are looked at.'
  zh: 说“不信”就是要翻牌，只看刚出的那一手。
---
game: bragging
format: 2
id: bragging-call-say-challenge
tags: calls
question:
  en: You want the cards just laid to be checked. What do you call?
  zh: 你想查看别人刚出的那手牌。该说什么？
choices:
  - {en: 不信 (bú xìn), zh: 不信}
  - {en: 跟 (gēn), zh: 跟}
  - {en: 过 (guò), zh: 过}
  - {en: 领出 (lǐngchū), zh: 领出}
answer: 不信 (bú xìn)
note:
  en: Say 不信 (bú xìn) at once, before the next player acts.
  zh: 要马上说“不信”，赶在下家动手之前。
---
game: bragging
format: 2
id: bragging-call-chuiniu
tags: calls
question:
  en: Someone looks at the cards you laid, and says 吹牛 (chuīniú). What are they saying?
  zh: 有人看了你出的牌，说你“吹牛”。他是说什么？
choices:
  - {en: the cards are not what you claimed, zh: 你出的牌和报的不一样}
  - {en: the cards are just what you claimed, zh: 你出的牌和报的一样}
  - {en: you laid more cards than is allowed, zh: 你出的张数超过了规定}
  - {en: you laid the cards out of turn, zh: 还没轮到你就出了牌}
answer: the cards are not what you claimed
note:
  en: 吹牛 chuīniú is to brag, or bluff. It gives the game its name, and it is no foul.
  zh: 这个游戏就是因此得名的。吹牛不算犯规。
---
game: bragging
format: 2
play-through: bragging-play-speaking-up
title: {en: Speak up in time, zh: 不信要趁早}
seat: 1
start:
  turn: 3
  pile: none
  seats:
    1: {hand: 4 4 9 9}
    2: {hand: A A 2 4 5 7 7 10 J J Q K}
    3: {hand: 2 2 4 5 7 9 10 10 J Q Q K}
    4: {hand: A A 2 5 5 7 9 10 J Q K K}
moves:
  - 3 play 4 as 4
  - 4 pass
  - say:
      en: The player opposite has led a 4, and you wonder whether it really is one.
      zh: 对家领出了一张4，你有点怀疑。
  - pose: may challenge
    rule: challenge
  - ask: 1 play 4 4 as 4
    hint:
      en: You hold true cards for this round.
      zh: 这一轮的点数你有真牌。
  - 2 play 7 as 4
  - 3 play 2 2 5 10 as 4
  - say:
      en: That makes eight 4s claimed in this round. It is not your turn, but the lead would win you the game.
      zh: 这一轮已经报了八张4。现在没轮到你，不过只要拿到领出，你就赢了。
  - ask: 1 challenge
    rule: challenge
    note:
      en: Anyone may challenge, in turn or not.
      zh: 不管轮没轮到，谁都可以不信。
    hint:
      en: Must you wait for your turn to doubt a claim?
      zh: 不信别人，要等轮到自己吗？
  - 2 challenge
  - say:
      en: The player after you called out too. But going round from the player who laid the cards, you came first, so you looked. Now lead.
      zh: 你的下家也说了不信。不过从出牌的人往后数，先数到你，所以由你翻。现在你领出。
  - ask: 1 play 9 9 as 9
  - 2 challenge
---
game: bragging
format: 2
play-through: bragging-play-bluff-called
title: {en: "A whole game: a bluff called", zh: 一整局：吹牛被抓}
seat: 1
deal:
  1: A A A 2 4 4 6 6 6 8 8 8 10
  2: 2 3d 3 3 5 6 7 7 9 J J Q K
  3: A 2 4 5 5 7 9 9 10 10 Q Q K
  4: 2 3 4 5 7 8 9 10 J J Q K K
moves:
  - 2 play 3 3 as 3
  - 3 pass
  - 4 pass
  - say:
      en: You have no 3. But the pile is small, so being caught would cost little, and two of your cards match nothing.
      zh: 你没有3，不过牌堆还小，被抓也亏不了多少，而你有两张单张。
  - ask: 1 play 2 as 3
    also: [play 10 as 3]
    rule: same-rank
    note:
      en: Whatever you laid, you had to call it a 3.
      zh: 不管出哪张，都得报3。
  - 2 play 3 as 3
  - 3 play 2 5 7 9 as 3
  - say:
      en: The player opposite passed on 3s a moment ago, and now claims four of them.
      zh: 对家刚才还不跟3，现在一下子报了四张。
  - ask: 1 challenge
    rule: challenge
    note:
      en: With four 3s claimed already, four more were too many to believe.
      zh: 前面已经报了四张3，再来四张就太不像真的了。
    hint:
      en: Where would four 3s have come from, with so many claimed already?
      zh: 已经报了这么多3，这四张是哪来的？
  - say:
      en: A bluff called! You looked only at those four cards, so your own lie, lower in the pile, did not count. Now you lead.
      zh: 抓到了！你只翻刚出的那四张，你自己吹的那张压在下面，不算数。现在你领出。
  - ask: 1 play 4 4 as 4
    also: [play A A A as A, play 6 6 6 as 6, play 8 8 8 as 8]
    rule: lead
    note:
      en: "A true lead is safe: whoever challenges it takes the cards."
      zh: 领出真牌很稳：谁翻谁收。
  - 2 pass
  - 3 pass
  - 4 pass
  - say:
      en: Nobody added anything, and the turn is yours again. One of your cards still matches nothing.
      zh: 没有人跟，又轮到你了。你还有一张单张。
  - ask: 1 play 10 as 4
    rule: bluff
    note:
      en: It was worth trying, with so small a pile.
      zh: 牌堆这么小，值得一试。
  - 2 challenge
  - say:
      en: This time it is your bluff that is called. Your two true 4s do not save you, since only the last play is looked at. You take all three cards back.
      zh: 这回是你被抓了。先前那两张真的4救不了你，因为只翻最后一手。三张牌你都得收回来。
  - 2 play 7 as 6
  - 3 pass
  - 4 pass
  - say:
      en: You have been caught once, so the table will be quick to doubt you. Make use of that.
      zh: 你被抓过一次，大家更容易不信你了。正好利用这一点。
  - ask: 1 play 6 6 6 as 6
    rule: follow
    note:
      en: A big claim from a known liar drew a challenge, and it was true.
      zh: 被抓过的人一下报三张，果然有人翻，而这回是真的。
    hint:
      en: Whoever challenges true cards takes the pile.
      zh: 谁翻到真牌，谁就收牌。
  - 3 challenge
  - 1 play A A A as A
  - 2 pass
  - 3 pass
  - 4 play 2 5 9 as A
  - 2 challenge
  - 2 play 5 as 10
  - 3 pass
  - 4 pass
  - say:
      en: You won the lead and laid your aces. Then another liar was caught, and now a new round has come to you.
      zh: 你拿到领出，出了三张 A。接着又有人吹牛被抓，新的一轮转到了你。
  - ask: 1 play 10 as 10
    rule: follow
    note:
      en: The card that you were caught with goes out honestly.
      zh: 刚才害你被抓的那张牌，这回堂堂正正出掉了。
  - 4 challenge
  - 1 play 8 8 8 as 8
  - 2 challenge
  - say:
      en: They doubted your 10, and then your 8s, and were wrong both times. Finish the game.
      zh: 你的10和三张8都有人不信，两次都翻错了。把这一局拿下吧。
  - ask: 1 play 4 4 as 4
    rule: lead
    note:
      en: Your last cards were true, so no challenge could stop you.
      zh: 最后一手是真的，谁翻也拦不住你。
  - 3 challenge
  - say:
      en: "Being caught cost you little, because the pile was small. It even paid: they went on to challenge your true cards."
      zh: 牌堆小的时候被抓，亏不了多少。这回还有赚头：后来你出真牌，他们也一个劲儿地翻。
