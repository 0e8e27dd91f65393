# The Chinese is model-translated.
lesson: bragging-pile
game: bragging
title:
  en: Who takes the pile
  zh: 谁收牌
teaches: [bragging.pile, bragging.four-aside, bragging.all-pass]
steps:
  - say:
      en: >-
        A challenge ends the round. Whoever was wrong takes the whole pile (收牌 shōupái) into their hand:
        the liar, or else the challenger. Whoever was right leads the next round.
      zh: |-
        一有人不信，这一轮就结束。错的一方把整堆牌收进手里：吹牛被抓就是出牌的人收，否则是不信的人收。对的一方领出下一轮。
  - quiz: bragging-pile-liar bragging-pile-doubter bragging-pile-honest-leads
  - say:
      en: >-
        Taking the pile has one comfort. If you then hold four cards of one rank, you put those four
        aside, out of the game.
      zh: |-
        收牌也有一点好处：收完之后手里凑齐四张同点数的，就把这四张放到一边，不再用了。
  - say:
      en: >-
        Setting fours aside never wins the game. If it would leave you with no card, the highest four stay in
        your hand. The ace is low: it comes before the 2, and the king is highest.
      zh: |-
        放下四张不能靠它赢牌：如果放完手里就空了，最大的那四张要留着。A 最小，排在2前面，K 最大。
  - quiz: bragging-aside-two bragging-aside-three bragging-aside-last
  - say:
      en: >-
        A round also ends when every player passes, one after another, even the one who laid the last
        cards: all pass (全过 quánguò). Then nobody takes the pile: it stays, and grows. The first player who passed leads, and
        must name a different rank.
      zh: |-
        所有人接连都过，连最后出牌的人也过了，这叫全过，这一轮同样结束。这时没有人收牌，牌堆留着越积越多。最先过的人领出，而且必须换一个点数。
  - quiz: bragging-all-pass-leader bragging-all-pass-new-rank bragging-all-pass-must-lead
  - drill: pile all-pass
  - quiz: bragging-all-pass-same-rank
  - quiz: bragging-call-shoupai bragging-word-all-pass
  - play: bragging-play-pile
