# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
format: 2
play-through: bragging-play-last-cards
title: {en: The end of a game, zh: 一局的最后几手}
seat: 1
start:
  turn: 4
  pile: none
  seats:
    1: {hand: 6 6 6 J K}
    2: {hand: A A A 2 2 3 8 8 J J Q K K}
    3: {hand: A 2 2 3 3 6 8 8 J Q Q K}
    4: {hand: 3 Q}
moves:
  - 4 play 3 Q as Q
  - say:
      en: The end of a game, with no advice. Look at how many cards each player holds.
      zh: 一局的最后几手，这回没有指点。留意每个人还剩几张牌。
  - ask: 1 challenge
    rule: challenge
    note:
      en: Those were their last cards. Unchallenged, they would have won, true or not.
      zh: 那是上家最后的牌。没人翻的话，不管真假他都赢了。
  - ask: 1 play 6 6 6 as 6
    also: [play 6 6 J as 6, play 6 6 K as 6]
    rule: lead
    note:
      en: A lead is three cards at most. The two that are left are true in this round.
      zh: 领出最多三张。剩下的两张在这一轮都算真的。
  - 2 pass
  - 3 play 6 as 6
  - 4 pass
  - ask: 1 play J K as 6
    rule: same-rank
    note:
      en: Both are wild, so both count as 6s.
      zh: 两张都是百搭，都能当6。
  - 2 challenge
