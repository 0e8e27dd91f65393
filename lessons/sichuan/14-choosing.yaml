# The Chinese is model-translated.
lesson: sichuan-choosing
game: sichuan
title:
  en: "Playing well: free sets and wilds"
  zh: 打好：随意的坎和百搭
teaches: [sichuan.free-sets, sichuan.spend-wilds]
steps:
  - say:
      en: >-
        When a set is not owed, work out the hand that it would leave. It takes cards away, and their partners
        may come untied. Lay it if you would have fewer or easier cards to pair, and leave it if you would be
        left with bad ones.
      zh: |-
        不是非摆不可的坎，先算算摆完剩什么。坎拿走了几张牌，原来配着的就可能落单。摆完要配的更少或者更好配，就摆；摆完剩下孬牌，就不摆。
  - drill: free-sets
    count: 4
  - say:
      en: >-
        A wild may eat any card, and it is tempting to let it. But in your hand it already does a partner's
        work, and at the end it takes the card that nothing else would pair. Keep it, as a rule.
      zh: |-
        百搭什么都能吃，很容易顺手就用了。可它在手里本来就顶一张，到最后还能配那张最难配的。一般都留着。
  - drill: spend-wilds
    count: 2
  - play: sichuan-play-free-choices
