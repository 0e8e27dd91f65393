# The Chinese is model-translated.
lesson: changchun-pung
game: changchun
title:
  en: A pung
  zh: 要有刻子
teaches: [changchun.pung]
steps:
  - say:
      en: >-
        The third requirement: one of your sets is a pung (刻子 kèzi). Four chows and a pair do not win.
        There are two excuses: your pair is dragons, or the hand is seven pairs.
      zh: |-
        第三个条件：四副里要有一副刻子。四副顺子加一对不能胡。有两种情况可以免：箭牌作将，或者是七对。
  - quiz: changchun-pung-none changchun-pung-dragon-pair changchun-pung-wind-pair
  - say:
      en: >-
        Three identical tiles are a pung only if the rest of the hand works with them as one. Each way
        of grouping the tiles is called a reading, and one good reading is enough.
      zh: |-
        三张一样的牌，只有把它们当成一副、其余的牌也都成型时，才算刻子。牌的每一种分组方法叫一种拆法，有一种拆法合格就行。
  - quiz: changchun-pung-borrowed changchun-pung-reading changchun-pung-dragon-chow
  - drill: pung pung
  - play: changchun-play-pung
