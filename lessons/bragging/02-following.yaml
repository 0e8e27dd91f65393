# The Chinese is model-translated.
lesson: bragging-following
game: bragging
title:
  en: Following a round
  zh: 跟牌
teaches: [bragging.follow, bragging.same-rank]
steps:
  - say:
      en: >-
        After the lead, the turn goes round in seat order. On your turn you follow (跟 gēn) by adding one
        to four cards face down to the pile in the middle, or you pass. With two decks you may add up to
        eight.

        Passing does not put you out. When the turn comes round again, you may add cards.
      zh: |-
        领出之后按座位顺序轮流。轮到你时，可以往中间的牌堆上扣着跟一到四张，也可以过。用两副牌时最多跟八张。
        过了不等于退出，下一圈轮到你还可以再跟。
  - quiz: bragging-follow-four bragging-follow-five bragging-follow-six bragging-follow-wait
  - quiz: bragging-follow-after-passes bragging-follow-pass
  - say:
      en: >-
        The leader's rank holds for the whole round. If the round is 8s, everyone who adds cards calls
        them 8s, whatever they really are. This is what drives people to bluff.
      zh: |-
        领出的人报了什么点数，这一轮就一直是这个点数。这一轮是8，跟牌的人就都得报8，不管实际是什么牌。大家正是因此才不得不吹牛。
  - quiz: bragging-rank-honest-but-other bragging-rank-false-but-same
  - drill: follow same-rank
  - quiz: bragging-call-gen bragging-call-guo bragging-call-four-nines bragging-call-say-follow
  - play: bragging-play-following
