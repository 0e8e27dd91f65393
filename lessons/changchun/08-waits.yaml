# The Chinese is model-translated.
lesson: changchun-waits
game: changchun
title:
  en: What you are waiting for
  zh: 听什么
teaches: [changchun.ready, changchun.shape, changchun.minimum]
steps:
  - say:
      en: >-
        When your 13 tiles are one tile from a win, the tiles that would do it are your waits (听 tīng).
        A tile is a wait only if the finished hand would meet every requirement: three suits, a terminal,
        a pung and a hard wait. So a hand often has fewer waits than its shape suggests.
      zh: |-
        13张牌只差一张就能胡时，能让你胡的那些牌就是你听的牌。只有胡出来的牌满足全部条件（三门齐、带幺九、有刻子、夹胡起步）才算。所以实际听的牌常常比牌型看上去的少。
  - quiz: changchun-waits-both changchun-waits-terminal changchun-waits-pairs changchun-waits-none
  - say:
      en: >-
        A hand's distance (向听 xiàngtīng) is how many tiles must change before it has a wait. A hand with
        a wait is at distance 0, and is said to be ready. A missing requirement can cost a tile just as
        a missing set does. When you discard, keep the distance low, and keep as many useful tiles to
        come as you can.
      zh: |-
        向听数是指还要换几张牌才能听牌，已经听牌就是0。缺一个条件和缺一副牌一样，都可能多费一张。打牌时先让向听数最小，再让有用的牌剩得最多。
  - quiz: changchun-distance-ready changchun-distance-terminal changchun-discards-lone
  - play: changchun-play-waits
