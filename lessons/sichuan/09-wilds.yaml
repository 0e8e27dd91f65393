# The Chinese is model-translated.
lesson: sichuan-wilds
game: sichuan
title:
  en: The two wilds
  zh: 财神和听用
teaches: [sichuan.wild-pair, sichuan.wild-set, sichuan.wild-kong]
steps:
  - say:
      en: >-
        Two of the four 3s are replaced by wilds: God of Wealth (财神 cáishén) and Listener (听用 tīngyòng).
        They play alike. A wild pairs with any card but the other wild, and is no help in an ordinary
        set.

        A wild in your hand never forces you to eat. It may eat only if you have no spare partner, and
        may be discarded only if nothing is spare. An offered wild is everyone's partner: if you have a
        spare card, you must eat it.
      zh: |-
        四张丁丁里有两张换成了百搭：财神和听用，用法一样。百搭和什么牌都能配对，另一张百搭除外；它不能用来凑普通的坎。
        手里的百搭从不逼你吃牌。没有能配的单张时才可以用它吃，一张单张都没有时才可以打它。来牌是百搭时它配任何牌：你有单张就必须吃。
    cards: [god listen]
  - quiz: sichuan-wild-may-eat sichuan-wild-partner-first sichuan-wild-offered sichuan-wild-wins
  - say:
      en: >-
        The wilds remember that they were 3s. One wild with both 3s (丁丁 dīngdīng) may be concealed as a
        set, if you like; it is never punged. And if you have any three of those four cards, you must
        kong the last when it comes.
      zh: |-
        百搭本来就是丁丁变的。一张百搭加两张丁丁可以暗成一坎，暗不暗随你，但不能碰。这四张里你有了任意三张，最后一张来了就必须扛。
    cards: [1-2 1-2 god listen]
  - quiz: sichuan-wild-set sichuan-wild-no-pung sichuan-wild-kong sichuan-wild-kong-early
  - quiz: sichuan-call-tingyong
  - play: sichuan-play-wilds
