# The Chinese is model-translated.
lesson: changchun-building
game: changchun
title:
  en: "Playing well: building the hand"
  zh: 打好：做牌
teaches: [changchun.stay-wide, changchun.play-for-fan]
steps:
  - say:
      en: >-
        The rules are behind you; now for winning. From here on there may be several good answers: any move
        within 0.6 stakes of the best is right. First, speed. Discard what leaves you nearest to ready, with the
        most unseen tiles that help, and do not throw away your last tile of a suit, or your only terminal,
        without a thought.
      zh: |-
        规矩学完了，现在学怎么赢。从这一课起，好的打法可能不止一种：和最好的打法差不到0.6注，都算对。先说快：打完离上听最近、有用的牌剩得最多。某一门的最后一张、唯一的幺九，别随手就打了。
  - drill: stay-wide
    count: 3
  - say:
      en: >-
        Then, size. Each fan doubles a win, so seven pairs pays eight times as much as a hand of 1 fan. With
        four or five pairs, it or all pungs is often worth being a step slower.
      zh: |-
        再说大：多一番翻一倍，七对是1番牌的八倍。手里有四五个对子，做七对或者飘胡，常常值得慢一步。
  - drill: play-for-fan
    count: 3
  - play: changchun-play-building
