# The Chinese is model-translated.
lesson: eggs
game: changchun
title:
  en: Terminal whirlwinds and the wild bird
  zh: 幺九蛋和小鸡飞蛋
teaches: [changchun.whirlwind, changchun.extend]
steps:
  - say:
      en: >-
        Many tables in Jilin call a whirlwind an egg (蛋 dàn), and allow two more: the three ones, and the
        three nines. Like any whirlwind, they are laid on your first turn, and their tiles count for no
        suit.
      zh: |-
        吉林很多牌桌把旋风杠叫作蛋，而且多两种：三门的1和三门的9，叫幺九蛋。和别的旋风杠一样，只能在第一巡下，蛋里的牌不算哪一门。
    cards: [1m1p1s, 9m9p9s]
  - quiz: jilin-nines jilin-mixed jilin-no-suit
  - say:
      en: >-
        The 1 of bamboo shows a bird (小鸡 xiǎojī). At these tables it can fly into any whirlwind,
        standing for a missing tile or extending it. At least one tile must be real.
      zh: |-
        一条上画的是小鸡。在这些牌桌上，小鸡可以飞进任何一个蛋：顶替缺的牌，或者补上去。蛋里至少要有一张真牌。
  - quiz: jilin-bird-wind jilin-two-birds jilin-bird-extends jilin-nine-extends jilin-egg-money
