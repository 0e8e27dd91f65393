# The Chinese is model-translated.
lesson: changchun-tiles
game: changchun
title:
  en: Reading the tiles
  zh: 认牌
teaches: [changchun.tiles]
steps:
  - say:
      en: >-
        Mahjong (麻将 májiàng) has three suits, each numbered 1 to 9: characters (万 wàn), dots (筒 tǒng)
        and bamboo (条 tiáo). Here a tile is written as its number and a letter: m for characters, p for
        dots, s for bamboo. 123m is short for 1m 2m 3m.
      zh: |-
        麻将有三门花色，每门从一到九：万、筒、条。这里一张牌写成数字加花色，如“5万”；也可以用字母，m 是万，p 是筒，s 是条。“123万”就是1万、2万、3万。
    cards: [159m, 159p, 159s]
  - say:
      en: >-
        The tiles with no suit are honours. Four are winds: East (东 dōng), South (南 nán), West (西 xī)
        and North (北 běi). Three are dragons: White (白 bái), Green (发 fā) and Red (中 zhōng). Type their
        names, or 1z to 7z.

        The ones, the nines and all the honours are called terminals (幺九 yāojiǔ) in this game. They will
        matter.
      zh: |-
        没有花色的牌叫字牌。东、南、西、北是风牌，白、发、中是箭牌。可以直接输入名字，也可以写 1z 到 7z。
        各门的1和9，加上所有字牌，在这里统称幺九。后面会用到。
    cards: [1234z, 567z]
  - quiz: changchun-terminals-ends changchun-terminals-honours
  - say:
      en: >-
        There are four copies of every tile, 136 in all. They are stacked face down as the wall. Good
        players keep count of the copies that they can see.
      zh: |-
        每种牌都有四张，共136张，扣着码成牌墙。会打的人总在数自己看得见几张。
  - quiz: changchun-unseen-one changchun-unseen-table
  - say:
      en: >-
        Four people play, counter-clockwise, in seats 1 to 4. Everyone holds 13 tiles. On your turn you
        draw (摸 mō) a 14th from the wall, and then discard (打 dǎ) any one face up. The dealer (庄家
        zhuāngjiā) is dealt 14, and so starts by discarding.
      zh: |-
        四个人逆时针轮流，座位是1到4号。每人手里13张。轮到你时从牌墙摸第14张，再任意打出一张。庄家起手就是14张，所以先打牌。
  - quiz: changchun-discard-any changchun-discard-needed
