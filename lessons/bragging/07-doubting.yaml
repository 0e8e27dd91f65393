# The Chinese is model-translated.
lesson: bragging-doubting
game: bragging
title:
  en: "Playing well: when to challenge"
  zh: 打好：什么时候不信
teaches: [bragging.doubt]
steps:
  - say:
      en: >-
        The rules are behind you; now for winning. From here on there may be several good answers: any move
        within 1.5 points of the best chance to win is right. You will see what the table knows
        of each player.
      zh: |-
        规矩学完了，现在学怎么赢。从这一课起，好的打法可能不止一种：胜率和最好的打法差不到1.5个百分点，都算对。屏幕上列着桌上每个人的表现。
  - say:
      en: >-
        Count the whole round, not only the last play. If nine cards have been claimed and only ten could be
        true, someone has very likely lied. Then look at who is claiming: a player who was caught before, or who
        passed on this rank, deserves less trust. The better your hand, the surer you must be, since a pile would
        spoil it.
      zh: |-
        要数整轮的牌，不只是最后一手。这一轮报了九张，能当真的一共才十张，那多半有人吹了。再看是谁报的：被抓过的、先前没跟的，都不大可信。手里的牌越好，越要有把握才翻，收了牌堆就毁了。
    typing:
      en: Type challenge, or wait.
      zh: 请输入“不信”或者“信”。
  - drill: doubt
    count: 5
  - play: bragging-play-doubting
