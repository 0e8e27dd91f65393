# The Chinese is model-translated.
lesson: sichuan-cards
game: sichuan
title:
  en: Reading the cards
  zh: 认牌
teaches: [sichuan.deck, sichuan.partners]
steps:
  - say:
      en: >-
        These cards are used for several games. Some, such as Fourteens (斗十四 dòu shísì), pair cards to
        fourteen. This course teaches the game that pairs to ten or twenty, so ask which your table plays.

        A card's points are the pips at both its ends. Ones and fours are red, and are drawn larger here.
        These three have 4, 4 and 11 points.
      zh: |-
        川牌有好几种玩法，斗十四和考考是凑十四点的。这门课教的是凑十点或二十点的玩法，上桌前先问清打哪一种。
        一张牌的点数是两头的点子之和。一点和四点是红的，这里画得大一些。下面三张是4点、4点和11点。
    typing:
      en: "Type a card by its name or by its two ends: these are 1-3, 2-2 and 5-6."
      zh: 输入一张牌，可以写名字，也可以写两头的点子：这三张是 1-3、2-2 和 5-6。
    cards: [1-3, 2-2, 5-6]
  - say:
      en: >-
        When you miss a question, the tutor names the rule. A traditional rule is one that players state. A
        ruling is this tutor's own choice where they are silent, so your table may differ.
      zh: |-
        答错的时候，会告诉你是哪条规则。“传统规矩”是打牌的人讲过的；“裁定”是他们没讲清时本项目作的选择，你那桌可能不一样。
  - quiz: sichuan-points-one sichuan-points-two
  - say:
      en: >-
        There are 21 kinds, mostly four cards of each, and 84 cards in all. Many have names that you
        will hear called. Heaven (天牌 tiānpái) is 6-6, Earth (地牌 dìpái) 1-1, Man (人牌 rénpái) 4-4,
        Harmony (和牌 hépái) 1-3, Plum (梅子 méizi) 5-5 and Axe (斧头 fǔtóu) 5-6.
      zh: |-
        一共21种，大多每种四张，共84张。很多牌有名字，桌上常听到：天牌是 6-6，地牌 1-1，人牌 4-4，和牌 1-3，梅子 5-5，斧头 5-6。
    cards: [6-6, 1-1, 4-4, 1-3, 5-5, 5-6]
  - quiz: sichuan-points-heaven-man
  - say:
      en: >-
        Here are all the partners: 4 with 6, 3 with 7, 9 with 11, 5 with 5, and 10 with 10. An 8 goes with
        either a 2 or a 12. Only the points matter, not the pattern.

        A card that is face up for you to take is called the offered card.
      zh: |-
        能配对的一共就这几种：4配6，3配7，9配11，5配5，10配10；8既配2也配12。只看点数，不看花样。
        亮在桌上等你要的那张牌，叫来牌。
    cards: [2-2 2-4, 1-2 3-4, 4-5 5-6, 4-4 6-6]
  - quiz: sichuan-partner-of-seven sichuan-partner-of-eleven sichuan-partner-of-man sichuan-partner-of-five
  - say:
      en: >-
        At the table a card is called by its name as it is laid, and nobody says its points. Besides those six
        there are Dingding (丁丁 dīngdīng), Bench (长二 cháng'èr), Crutch (拐子 guǎizi), Cat (猫猫 māomāo), Long Three
        (长三 chángsān), Stilts (高高 gāogāo) and Red Nine (红九 hóngjiǔ), in this order below. The rest are called by
        their pips, such as Two-Five (二五 èrwǔ).
      zh: |-
        牌桌上出牌时喊的是牌名，没人报点数。除了前面六张，还有丁丁、长二、拐子、猫猫、长三、高高和红九，依次画在下面。其余的就按点子叫，比如二五。
    cards: [1-2, 2-2, 2-3, 1-5, 3-3, 1-6, 4-5]
  - quiz: sichuan-called-axe sichuan-called-crutch sichuan-called-stilts
  - quiz: sichuan-call-tianpai sichuan-call-meizi sichuan-custom-which-game
  - play: sichuan-play-partners
