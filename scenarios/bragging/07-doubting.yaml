# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
format: 2
play-through: bragging-play-doubting
title: {en: Which claim to doubt, zh: 该翻哪一手}
seat: 1
start:
  turn: 3
  pile: none
  seats:
    1: {hand: 5 7 7 7 9 9 J}
    2: {hand: A A A 2 3 5 7 9 9 10 J Q K}
    3: {hand: A 2 2 3 5 8 8 10 10 Q K K}
    4: {hand: 2 3 3 5 8 8 10 J J Q Q K}
moves:
  - 3 play 5 as 5
  - say:
      en: You have a good hand, and a round is starting. Do you challenge this claim?
      zh: 你的牌不错，新的一轮刚开始。这一手你翻不翻？
  - ask: 1 wait
    rule: doubt
    hint:
      en: How hard is it to hold one 5, or one wild card?
      zh: 手里有一张5或者一张百搭，难不难？
    note:
      en: A lead of one card is usually true, and you have a 5 of your own to add.
      zh: 领出一张多半是真的，何况你自己还有一张5可以跟。
  - 4 pass
  - 1 play 5 as 5
  - 2 play 5 as 5
  - 3 play K as 5
  - 4 play 2 3 8 10 as 5
  - say:
      en: Another claim, in the same round. Think back over what each player has done.
      zh: 还是这一轮，又有人报牌了。回想一下每个人刚才是怎么打的。
  - ask: 1 challenge
    rule: doubt
    hint:
      en: What did this player do on their last turn?
      zh: 这个人上一圈做了什么？
    note:
      en: This player passed on 5s, and then claimed four, with four claimed already.
      zh: 这个人先前不跟5，等别人报了四张，他又报四张。
  - say:
      en: The challenge has won you the lead. Use it.
      zh: 翻对了，领出归你。好好利用。
  - ask: 1 play 7 7 7 as 7
    note:
      en: "That leaves two 9s and a wild jack: one true play."
      zh: 剩下两张9和一张百搭 J，正好是一手真牌。
