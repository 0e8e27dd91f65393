# The Chinese is model-translated.
lesson: sichuan-sevens
game: sichuan
title:
  en: Sevens, and who gets the card
  zh: 吞七和先后
teaches: [sichuan.sevens, sichuan.priority]
steps:
  - say:
      en: >-
        There are three kinds of 7: 1-6, 2-5 and 3-4. Few cards have
        3 points, so they are hard to pair, so one of each kind counts as a set. To lay it is to swallow (吞
        tūn), from your hand or with an offered 7. Like any bad set, it is owed when your 7s lead. It
        takes no fourth card.
      zh: |-
        七点有三种：1-6、2-5、3-4。整副牌只有两张3点，七很难配，所以三种七各一张也算一坎，叫吞。可以从手里吞，也可以吞来牌。和别的孬牌一样，七多出来时就必须吞。吞下之后不能再加第四张。
    cards: [1-6 2-5 3-4]
  - quiz: sichuan-swallow-owed sichuan-swallow-level sichuan-swallow-repeat sichuan-swallow-no-fourth
  - say:
      en: >-
        Anyone may take an offered card, not just the next player, so calls can clash. A win beats a
        set, and a set beats an eat. Between equals, the earlier seat has it: counting from the next
        seat for a discard, but from the flipper for a flip. If you are beaten, your duty lapses.
      zh: |-
        来牌谁都能要，不限于下家，所以会撞上。胡大于成坎，成坎大于吃。一样大就看先后：打出的牌从下家算起，翻出的牌从翻牌的人算起。被别人抢先，你的义务就免了。
  - quiz: sichuan-priority-set sichuan-priority-near sichuan-priority-flipper
  - drill: sevens priority
  - quiz: sichuan-call-tun
  - play: sichuan-play-sevens
