# The Chinese is model-translated.
lesson: changchun-paying
game: changchun
title:
  en: Who pays what
  zh: 算账
teaches: [changchun.pay, changchun.pay-for-all, changchun.kong-pay]
steps:
  - say:
      en: >-
        All three losers pay, even on a discard. A share is 1 stake, doubled for each fan. A player's share
        doubles again if they or the winner are the dealer (坐庄 zuòzhuāng), and again if they discarded the
        winning tile (点炮 diǎnpào). These are called the dealer's fan and the discarder's fan, but they are no
        part of the hand's own fan.
      zh: |-
        三家都要给钱，点炮胡也一样。每份从1注起，每一番翻一倍。给钱的或胡牌的是庄家，这一份再翻一倍；点炮的人那一份再翻一倍。这两次翻倍不算在这手牌的番数里。
    typing:
      en: "Answer with the change for seats 1 to 4, such as: -2 5 -2 -1."
      zh: 请依次回答1到4号的输赢，如：-2 5 -2 -1。
  - quiz: changchun-pay-plain changchun-pay-dealer
  - say:
      en: >-
        One more reason to declare early: if you discard the winning tile before you have declared
        ready, you pay all three shares yourself (包三家 bāo sān jiā).
      zh: |-
        早报听还有一个理由：没报听就点炮，三家的钱都由你一个人给，叫包三家。
  - quiz: changchun-pay-for-all changchun-pay-own-share
  - say:
      en: >-
        Kong money (杠钱 gàngqián) is separate. Each other player pays it, win or no win, and it is never
        doubled: 2 for an open kong and 5 for a concealed one. Kongs of 1 bamboo and 1 dot are big, at 5 and 10.
        A whirlwind pays 2, and 2 more for each tile past its third.
      zh: |-
        杠钱另算。其余每家都给，胡没胡都一样，也不翻倍：明杠2，暗杠5。幺鸡和一筒的杠是大杠，分别是5和10。旋风杠2，三张以外每张再加2。
  - quiz: changchun-kong-small changchun-kong-big changchun-kong-whirlwind
  - quiz: changchun-call-dianpao changchun-call-bao-san-jia
  - play: changchun-play-paying
