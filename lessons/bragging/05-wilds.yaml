# The Chinese is model-translated.
lesson: bragging-wilds
game: bragging
title:
  en: Wild cards, counting and winning
  zh: 百搭、算牌和获胜
teaches: [bragging.wilds, bragging.counting, bragging.win]
steps:
  - say:
      en: >-
        Jacks, queens and kings, the court cards, are wild (百搭 bǎidā): each can stand for any rank from
        ace to 10. So a 4 and a king are truly "two 4s". They cannot stand for each other: a claim of
        queens needs real queens.
      zh: |-
        J、Q、K 这些花牌是百搭，可以顶替 A 到10的任何点数。所以一张4加一张 K，报“两张4”是真话。但它们不能互相顶替：报 Q 就必须是真的 Q。
    cards: [J Q K]
  - quiz: bragging-wilds-only bragging-wilds-court bragging-wilds-none
  - say:
      en: >-
        Sometimes you can be sure. One deck has four queens, so if you hold two, nobody else can truly
        lay three. Cards that you put in the pile yourself count too. A claim of a number rank is far
        harder to catch, since twelve wilds can serve as well. Even when you are sure, you may let it
        go.
      zh: |-
        有时候你可以断定。一副牌只有四张 Q，你手里有两张，别人就不可能真出三张。你自己放进牌堆的牌也要算上。报数字牌就难抓多了，因为还有十二张百搭能顶。即使断定了，你也可以不翻。
  - quiz: bragging-count-sure bragging-count-wilds bragging-count-seen
  - say:
      en: >-
        You win by laying your last cards, but only once they have gone unchallenged, or have been shown
        to be true. So someone nearly always challenges a last play: save true cards for the end.
      zh: |-
        把最后的牌出掉就赢，但前提是没有人翻，或者翻开是真的。所以最后一手几乎总有人不信，真牌要留到最后。
  - quiz: bragging-win-true bragging-win-caught bragging-win-unseen
  - drill: counting
  - quiz: bragging-word-baida
  - play: bragging-play-queens
  - say:
      en: Now for another whole game. Not every bluff is caught.
      zh: 再打一整局。不是每个牛都会被抓到。
  - play: bragging-play-bluff-missed
