# The Chinese is model-translated.
lesson: sichuan-owed-sets
game: sichuan
title:
  en: When a set is owed
  zh: 什么时候必须成坎
teaches: [sichuan.set-duty, sichuan.fourth-card]
steps:
  - say:
      en: >-
        In each family one side is rarer in the deck, so its partners are easy to find. Those are the
        good cards: 2, 12, 4, 11 and 3. The commoner side is bad: 8, 6, 9 and 7.

        A set of bad cards is owed, so you must make it, if their side leads in your hand by 1 or more.
        Count before the offered card arrives. If the sides are level, choose freely.
      zh: |-
        每一门里总有一边张数少，配它的牌就好找，这是好牌：2、12、4、11、3。张数多的那一边是孬牌：8、6、9、7。
        孬牌那一边在你手里只要多出1张，能成坎就必须成坎。数的时候不算来牌。两边一样多就随你。
  - quiz: sichuan-bad-leads sichuan-bad-level sichuan-owed-first
  - say:
      en: >-
        Good cards get more room: their set is owed only when they lead by 2 or more. Sets of 5s and 10s
        are never owed.
      zh: |-
        好牌宽松一些：多出2张才必须成坎。五点和十点的坎从不强制。
  - quiz: sichuan-good-by-one sichuan-good-by-two sichuan-tens-free
  - say:
      en: >-
        Once a set is laid, its fourth card belongs with it. If that card is offered, you must kong it.
        If it is in your own hand, you may kong it, and must if its side leads as far as above.
      zh: |-
        坎摆下之后，第四张也归它。第四张是来牌时必须扛；在你自己手里时可以扛，那一边多到上面说的程度就必须扛。
  - quiz: sichuan-fourth-offered sichuan-fourth-unlike sichuan-fourth-tied
  - drill: set-duty steal
  - quiz: sichuan-call-kang sichuan-call-renpai
  - play: sichuan-play-owed-sets
