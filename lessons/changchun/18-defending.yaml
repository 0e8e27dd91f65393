# The Chinese is model-translated.
lesson: changchun-defending
game: changchun
title:
  en: "Playing well: not dealing in"
  zh: 打好：别点炮
teaches: [changchun.safe-tile]
steps:
  - say:
      en: >-
        Until someone declares, no discard can lose. After that, dealing in before you have declared means
        paying for all three. A declared hand is locked, so any tile that it has let go by since is safe against
        it. The screen lists them.
      zh: |-
        没人报听时，打什么都不点炮。有人报听之后，你没报听就点炮，要包三家。报听的牌是锁死的，所以那家报听之后放过的牌都安全。屏幕上里列着。
  - drill: safe-tile
    count: 3
  - say:
      en: >-
        With no such tile, an honour of which you can see three is next best, then other honours, then 1s and
        9s. A 3 or a 7 is the worst, since it fills an edge wait as well as a middle one. When you are far from
        ready, break up your hand to stay safe.
      zh: |-
        没有熟张，就打见了三张的字牌，其次是别的字牌，再次是幺九。三和七最危险，既能夹又能边。自己离上听还远，就拆牌保安全。
  - drill: safe-tile
    count: 2
  - play: changchun-play-defending
