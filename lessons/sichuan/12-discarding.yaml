# The Chinese is model-translated.
lesson: sichuan-discarding
game: sichuan
title:
  en: "Playing well: what to keep"
  zh: 打好：留什么牌
teaches: [sichuan.easy-partners]
steps:
  - say:
      en: >-
        The rules are behind you; now for winning. Most of this game is duty, so the few choices matter. From
        here on there may be several good answers: any move within 1.5 points of the best chance to win is
        right.
      zh: |-
        规矩学完了，现在学怎么赢。这种牌多半是照规矩走，所以少数能选的地方就很要紧。从这一课起，好的打法可能不止一种：胜率和最好的打法差不到1.5个百分点，都算对。
  - say:
      en: >-
        Every spare card that you keep needs a partner. Count the partners that you have not seen, in your hand
        or face up on the table, and discard the card that has fewest. Good cards usually have more, but only
        counting tells.
      zh: |-
        留下的每张单张都要等一张来配。数一数能配它的牌，手里和桌上见过的不算，把剩得最少的那张打掉。好牌一般剩得多，但要数了才知道。
  - drill: easy-partners
    count: 4
  - play: sichuan-play-count-partners
