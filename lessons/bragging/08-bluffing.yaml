# The Chinese is model-translated.
lesson: bragging-bluffing
game: bragging
title:
  en: "Playing well: when to bluff"
  zh: 打好：什么时候吹
teaches: [bragging.shed, bragging.play-safe]
steps:
  - say:
      en: >-
        Your trouble is your odd cards: the ones that match nothing. A bluff gets rid of them, and costs little
        while the pile is small. See how often the others have challenged. If they seldom do, lay several odd
        cards at once.
      zh: |-
        最麻烦的是凑不成对的杂牌。吹一手就能甩掉，牌堆小的时候被抓也亏不了多少。看看别人爱不爱翻：不爱翻，就一次多甩几张。
  - drill: shed
    count: 2
  - say:
      en: >-
        The other side of it: a big claim, a rank that has been claimed a lot, or a record of being caught all
        invite a challenge. Then tell the truth, or pass. A true play that is challenged is the best thing that
        can happen to you.
      zh: |-
        反过来：报得多、这个点数已经报了很多、或者你被抓过，都招人翻。这时候就说真话，或者过。出真牌被人翻，对你最有利。
  - drill: play-safe shed
    count: 2
  - play: bragging-play-bluffing
