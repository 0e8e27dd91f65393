# The Chinese is model-translated.
lesson: changchun-shape
game: changchun
title:
  en: Sets and a pair
  zh: 牌型
teaches: [changchun.shape, changchun.dragon-chow, changchun.chow]
steps:
  - say:
      en: >-
        To win (胡 hú), your 14 tiles must make four sets and a pair. Three numbers running in one suit are a
        chow (顺子 shùnzi), and three identical tiles are a pung (刻子 kèzi). A chow never wraps from 9 to 1, and
        winds never make one.

        A win has a few more requirements, which come in the next lessons. For now look only at the shape.
      zh: |-
        要胡牌，14张牌得是四副加一对将。同一门里连着的三张叫顺子，三张一样的叫刻子。顺子不能从9绕回1，风牌也不能组成顺子。
        胡牌还有几个条件，后面几课再讲，现在只看牌型。
    cards: [345m, 777p, 11z]
  - quiz: changchun-shape-plain changchun-shape-wraps changchun-shape-winds
  - say:
      en: >-
        Changchun adds a chow of its own: one each of the three dragons (中发白 zhōng fā bái).
      zh: |-
        长春麻将多一种顺子：中、发、白各一张。
    cards: [567z]
  - say:
      en: >-
        At a Changchun table you may hear the pair called 掌 zhǎng, and three alike 岔 chà. These table words are
        model-translated, and your table's may differ.
      zh: |-
        长春牌桌上，将也叫“掌”，刻子和碰也叫“岔”。这些土话是模型整理的，你那桌可能不这么说。
  - quiz: changchun-dragons-chow changchun-dragons-off
  - say:
      en: >-
        There is one other shape: seven pairs (七对 qīduì). Four identical tiles can be two of them.

        You will hear that a hand needs a chow. That is true unless it is seven pairs, or all four sets
        are pungs, so it never stops a hand of the right shape.
      zh: |-
        还有一种牌型：七对。四张一样的可以算两对。
        你会听人说胡牌要有顺子。除了七对和四副全是刻子，确实如此，所以牌型对了就不会卡在这一条上。
  - quiz: changchun-shape-seven changchun-chow-all-pungs changchun-chow-ordinary
  - quiz: changchun-call-hu changchun-call-zhang
  - play: changchun-play-shape
