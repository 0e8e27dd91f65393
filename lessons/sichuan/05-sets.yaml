# The Chinese is model-translated.
lesson: sichuan-sets
game: sichuan
title:
  en: Three of a kind
  zh: 成坎
teaches: [sichuan.set-duty, sichuan.steal]
steps:
  - say:
      en: >-
        Three identical cards make a set (坎 kǎn). Equal points are not enough: the pattern must be the
        same. A set leaves your hand, and needs no partners.

        With three in hand, conceal (暗 àn) them face down on your turn. With two in hand, pung (碰 pèng)
        the offered third. With three in hand, kong (扛 káng) the offered fourth. You may make a set even
        with tied cards.
      zh: |-
        三张一模一样的牌是一坎。光点数相同不行，花样也得一样。成坎的牌离开手牌，不用再配对。
        手里有三张，轮到你时扣着摆下，叫暗。手里有两张，要来牌的第三张，叫碰。手里有三张，要来牌的第四张，叫扛。成对的牌也可以拿来成坎。
    cards: [3-3 3-3 3-3, 1-5 2-4 3-3]
  - say:
      en: >-
        Some sets are a free choice, and some are owed: you must lay them. It depends on the cards. In each
        family the scarcer side (2s and 12s, 3s, 4s, 11s) are good cards, and their partners are bad cards. The
        next lesson says exactly when a set is owed.
      zh: |-
        有的坎可摆可不摆，有的非摆不可，这要看是什么牌。每一门里张数少的那边（2和12、3、4、11）叫好牌，配它们的叫孬牌。到底什么时候非摆不可，下一课细讲。
  - quiz: sichuan-pung-tied sichuan-pung-unlike sichuan-pung-is-kong
  - say:
      en: >-
        After laying a set you steal (偷 tōu): you take the top card of the stock into your hand. A
        fourth card earns one more, so a kong from three in hand steals two. Eating steals nothing. Then
        you discard as usual.
      zh: |-
        成坎之后要偷牌：从底牌顶上拿一张进手。第四张再多偷一张，所以手里三张去扛要偷两张。吃牌不偷。偷完照常打一张。
  - quiz: sichuan-steal-pung sichuan-steal-kong sichuan-steal-eat
  - quiz: sichuan-call-peng sichuan-call-an sichuan-call-tou
  - play: sichuan-play-sets
