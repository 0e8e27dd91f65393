# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
format: 2
play-through: bragging-play-bluffing
title: {en: "One bluff, and no more", zh: 吹一次就收手}
seat: 1
start:
  turn: 1
  pile: none
  seats:
    1: {hand: 4 4 7 7 7 10}
    2: {hand: A A A 2 4 8 9 10 J Q Q K}
    3: {hand: 2 2 8 8 9 9 10 J Q K K}
    4: {hand: A 2 4 7 8 9 10 J J Q K}
moves:
  - 1 play 4 4 as 4
  - 2 pass
  - 3 pass
  - 4 pass
  - say:
      en: You led two 4s, and nobody doubted them or added any. Look at the pile, and at what stands between you and going out.
      zh: 你领出了两张4，没人翻，也没人跟。看看牌堆有多大，再看看是哪张牌碍着你出完。
  - ask: 1 play 10 as 4
    rule: shed
    hint:
      en: If you are caught, how many cards do you take?
      zh: 就算被抓，你要收几张？
    note:
      en: "It was cheap: if caught, you would only have taken back your own cards."
      zh: 这个牛吹得便宜：就算被抓，也只是收回自己的牌。
  - 2 play 4 Q as 4
  - 3 pass
  - 4 pass
  - say:
      en: That worked, and you have three cards left. The round is still 4s.
      zh: 吹成了，你只剩三张牌。这一轮还是4。
  - ask: 1 pass
    rule: play-safe
    hint:
      en: What happens to last cards that are a lie?
      zh: 最后一手是假的，会怎么样？
    note:
      en: With five 4s claimed, and you nearly out, a bluff would have invited a challenge.
      zh: 当时已经报了五张4，你又快出完了，再吹最招人翻。
  - 2 play 8 as 4
  - 4 challenge
  - 4 play 7 as 7
  - ask: 1 play 7 7 7 as 7
    note:
      en: You waited, and your rank came.
      zh: 你没着急，等来了自己的点数。
  - 2 challenge
