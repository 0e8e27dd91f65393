# The Chinese is model-translated.
lesson: sichuan-starving
game: sichuan
title:
  en: "Playing well: what has passed them"
  zh: 打好：别人放过了什么
teaches: [sichuan.starve]
steps:
  - say:
      en: >-
        Your discard may be just what another player needs. But they must eat when they can, so a card that
        passed them tells you that they had no spare partner for it. When your own choice is close, discard the
        points that have passed the others.
      zh: |-
        你打的牌可能正是别人要的。不过有吃必吃，谁放过了一张牌，就说明那家没有能配它的单张。自己两张差不多的时候，打别人放过的点数。
  - drill: starve
    count: 3
  - drill: easy-partners
    count: 1
  - play: sichuan-play-starve
