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
        Mahjong (麻将 májiàng) has three suits, each numbered 1 to 9: characters (万 wàn), dots (筒 tǒng) and bamboo
        (条 tiáo).
      zh: |-
        麻将有三门花色，每门从一到九：万、筒、条。
    typing:
      en: >-
        Type a tile as its number and a letter: m for characters, p for dots, s for bamboo. 123m is short for 1m
        2m 3m.
      zh: 输入时写数字加花色，如“5万”；也可以用字母，m 是万，p 是筒，s 是条。“123万”就是1万、2万、3万。
    cards: [159m, 159p, 159s]
  - say:
      en: >-
        A real tile has no small index, so learn the faces. A character tile has its number over 萬 wàn. One, two and
        three are that many strokes; learn the other six by sight.
      zh: |-
        真牌上没有小字，要认牌面。万子上面是数字，下面一个“萬”字。
    cards: [123m, 456m, 789m]
  - say:
      en: >-
        Dots are circles, and you count them. At the table they are called cakes (饼 bǐng).
      zh: |-
        筒子是一个个圆圈，数一数就行。长春牌桌上叫“饼”。
    cards: [123p, 456p, 789p]
  - say:
      en: >-
        Bamboo is sticks, and you count those too, except for the one: it is a bird (幺鸡 yāojī).
      zh: |-
        条子是一根根竹条，也是数一数。只有一条不一样，它是一只鸟，叫“幺鸡”。
    cards: [123s, 456s, 789s]
  - say:
      en: >-
        The tiles with no suit are honours. Four are winds: East (东 dōng), South (南 nán), West (西 xī) and North
        (北 běi). Three are dragons: White (白 bái), Green (发 fā) and Red (中 zhōng). On the tiles, East is 東 dōng
        and Green is 發 fā, and White is blank.

        The ones, the nines and all the honours are called terminals (幺九 yāojiǔ) in this game. They will matter.
      zh: |-
        没有花色的牌叫字牌。东、南、西、北是风牌，中、发、白是箭牌。牌面上东写作“東”，发写作“發”，白板是空白的。
        各门的1和9，加上所有字牌，在这里统称幺九。后面会用到。
    typing:
      en: Type an honour by its name.
      zh: 字牌直接输入名字。
    cards: [1234z, 567z]
  - say:
      en: >-
        When you miss a question, the tutor names the rule. A traditional rule is one that players state. A
        ruling is this tutor's own choice where they are silent, so your table may differ.
      zh: |-
        答错的时候，会告诉你是哪条规则。“传统规矩”是打牌的人讲过的；“裁定”是他们没讲清时本项目作的选择，你那桌可能不一样。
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
        Play runs counter-clockwise, through seats 1 to 4. On your turn you draw (摸 mō) a 14th tile from the
        wall, and then discard (打 dǎ) any one face up. The dealer (庄家 zhuāngjiā) is dealt 14, and so starts by
        discarding.
      zh: |-
        四个人逆时针轮流，座位是1到4号。轮到你时从牌墙摸第14张，再任意打出一张。庄家起手就是14张，所以先打牌。
  - quiz: changchun-discard-any changchun-discard-needed
  - say:
      en: >-
        To set up, shuffle the tiles face down, and each build a wall 17 stacks long and two high. The dealer
        throws two dice and counts round the table to pick a wall, then counts that many stacks from its right
        end. From there everyone takes four tiles at a time, three times, and then one. The dealer takes one
        more. (This is the usual way in mahjong; follow your table.)
      zh: |-
        码牌：把牌扣着洗匀，每人码17墩，一墩两张。庄家掷两颗骰子，按点数数到哪家，就从那家牌墙的右头数过同样多的墩，从那里开抓。每人一次抓四张，抓三次，再各抓一张，庄家多抓一张。（这是麻将通行的做法，以你那桌为准。）
  - say:
      en: >-
        The others are named by where they sit: the one who plays before you, on your left (上家 shàngjiā); the
        one opposite (对家 duìjiā); and the one after you (下家 xiàjiā).
      zh: |-
        另外三家按位置叫：在你左手边、比你先打的是上家，对面的是对家，你后面的是下家。
  - say:
      en: >-
        Players call a tile as they discard it, by its number and then its suit: 五万 wǔ wàn is the five of
        characters. From one to nine the numbers are 一 yī, 二 èr, 三 sān, 四 sì, 五 wǔ, 六 liù, 七 qī, 八 bā and 九 jiǔ.
        Now read some faces with no index.
      zh: |-
        打牌时要报牌名，先说数字，再说花色，比如“五万”“三饼”“八条”。下面认几张没有小字的牌。
  - quiz: changchun-name-five changchun-name-bird changchun-name-seven changchun-name-west changchun-name-white
  - quiz: changchun-call-yaoji changchun-call-bing changchun-custom-shangjia changchun-custom-first-move
  - play: changchun-play-count-copies
