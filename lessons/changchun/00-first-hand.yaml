# The Chinese is model-translated.
lesson: changchun-first-hand
game: changchun
prelude: yes
title:
  en: Your first hand
  zh: 先打一局
steps:
  - say:
      en: >-
        Mahjong is played by four people, with tiles. Most tiles have a number from 1 to 9, and one of three
        suits: characters (m), dots (p) or bamboo (s). So 5p is the 5 of dots. The others have only a name, such
        as East or Red.
      zh: |-
        麻将是四个人打的。大多数牌有一到九的数字，分万、筒、条三门，比如5筒。其余的牌只有名字，比如东、中。
    cards: [123m, 456p, 789s, 17z]
  - say:
      en: >-
        You hold 13 tiles. On your turn you draw one more, and discard one that you do not want. You win with
        four sets and a pair, like these. A set is three numbers running in one suit, or three tiles alike. Now
        play a hand: you will be told what to do.
      zh: |-
        每人手里13张。轮到你时摸一张，再打出一张不要的。凑成下面这样的四副加一对就赢了。一副是同一门里连着的三张，或者三张一样的。现在就打一局，每一步都会告诉你怎么做。
    cards: [234m, 678p, 345s, 111z, 99s]
  - play: changchun-play-first-win
