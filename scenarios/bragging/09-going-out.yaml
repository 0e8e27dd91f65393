# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
format: 2
play-through: bragging-play-going-out
title: {en: The last card, zh: 最后一张}
seat: 1
start:
  turn: 2
  pile: none
  seats:
    1: {hand: 5 5 8 10 Q}
    2: {hand: A A 3 5 5 7 8 10 J Q K}
    3: {hand: A 3 7 7 8 8 10 Q K K}
    4: {hand: A 3 3 7 10 J J J Q K}
moves:
  - 2 play 5 5 as 5
  - 3 play K as 5
  - 4 pass
  - say:
      en: You have five cards. Before you play, decide which of them will be your last.
      zh: 你有五张牌。出牌之前，先想好哪张留到最后。
  - ask: 1 play 5 5 as 5
    rule: keep-wilds
    hint:
      en: Three of your cards are true here. Should all three go?
      zh: 这一轮你有三张算真的。三张都该出吗？
    note:
      en: The queen was true too, but would have left you an 8 and a 10, which are never true together.
      zh: Q 当5也算真的，可是出了它就只剩8和10，这两张怎么报都不能同时是真的。
  - 2 challenge
  - say:
      en: You lead. Leave yourself a last play that is true in as many rounds as can be.
      zh: 你领出。给自己留的最后一手，要在尽量多的轮次里都算真的。
  - ask: 1 play 8 10 as 8
    also: [play 8 10 as 10]
    rule: keep-wilds
    hint:
      en: It is worth a bluff to be left with the right card.
      zh: 为了留下合适的牌，值得吹一次。
    note:
      en: A small bluff, with no pile to lose. Your queen is true for any rank from ace to 10.
      zh: 吹个小牛，又没有牌堆可收。剩下的 Q 从 A 到10都能顶。
  - 2 pass
  - 3 play 8 as 8
  - 4 challenge
  - 3 play 7 as 7
  - 4 pass
  - ask: 1 play Q as 7
    rule: keep-wilds
    note:
      en: Neither the 8 nor the 10 would have been true here.
      zh: 要是留的是8或10，这一轮就出不了真牌了。
  - 2 challenge
