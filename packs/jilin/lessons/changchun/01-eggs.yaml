# The Chinese is model-translated.
lesson: eggs
game: changchun
title:
  en: Eggs and the bird
  zh: 幺九蛋和小鸡飞蛋
teaches: [changchun.whirlwind, changchun.extend]
steps:
  - say:
      en: >-
        Many tables in Jilin call a whirlwind an egg (蛋 dàn), and allow two more, the terminal eggs
        (幺九蛋 yāojiǔdàn): a 1 of each suit, or a 9 of each suit. Like any whirlwind, they are laid on your
        first turn, and their tiles count for no suit.
      zh: |-
        吉林很多牌桌把旋风杠叫作蛋，而且多两种：三门的1和三门的9，叫幺九蛋。和别的旋风杠一样，只能在第一巡下，蛋里的牌不算哪一门。
    typing:  # A terminal shows this, and a web page leaves it out.
      en: "Type the move like this: whirlwind 1m 1p 1s."
      zh: 这样输入：“下蛋 1万 1筒 1条”。
    cards: [1m1p1s, 9m9p9s]
  - quiz: jilin-nines jilin-mixed jilin-no-suit
  - say:
      en: >-
        The 1 of bamboo shows a bird. At these tables it can fly into any whirlwind (小鸡飞蛋 xiǎojī fēi dàn),
        standing for a missing tile or extending it. At least one tile must be real. Ones and nines also
        extend their own eggs. Each other player pays 2 for an egg, and 2 more for each tile past its third.
      zh: |-
        1条上画的是小鸡。在这些牌桌上，小鸡可以飞进任何一个蛋，叫“小鸡飞蛋”：顶替缺的牌，或者补上去。蛋里至少要有一张真牌。1能补到幺蛋上，9能补到九蛋上。一个蛋每家给2，三张以外每多一张再给2。
    typing:
      en: "Add a tile like this: extend 1s."
      zh: 补牌这样输入：“补蛋 1条”。
    cards: [1s56z]
  - quiz: jilin-bird-wind jilin-two-birds jilin-bird-extends jilin-nine-extends jilin-egg-money
  # A saved place counts questions, so new ones go at the end.
  - play: jilin-play-feeding
  - drill: whirlwind extend
