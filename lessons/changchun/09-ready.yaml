# The Chinese is model-translated.
lesson: changchun-ready
game: changchun
title:
  en: Declaring ready
  zh: 报听
teaches: [changchun.ready, changchun.locked, changchun.first-turn]
steps:
  - say:
      en: >-
        In Changchun you cannot win by surprise. First you declare ready (报听 bàotīng, or at the table 上听
        shàngtīng), as you make a discard that leaves you with a wait. Until then, even the winning tile is no
        use to you.
      zh: |-
        长春麻将不能不声不响地胡。打出一张之后听牌了，要同时报听，牌桌上也叫“上听”。没报听之前，来了能胡的牌也没用。
    typing:
      en: "Type the move like this: ready 5m."
      zh: 这样输入：“报听 5万”。
  - quiz: changchun-ready-yes changchun-ready-no-suit changchun-ready-forgot
  - say:
      en: >-
        Declaring locks your hand. You cannot chow or pung, and you discard whatever you draw. You may
        still kong with the new tile, if that leaves your waits exactly as they were.
      zh: |-
        报听之后手牌就锁定了：不能吃碰，摸什么打什么。新来的那张仍然可以开杠，但听的牌必须一点不变。
  - quiz: changchun-locked-swap changchun-locked-kong changchun-locked-kong-breaks
  - say:
      en: >-
        Three lucky wins need neither a declaration nor a hard wait: the dealer's 14 tiles as dealt (天胡 tiānhú); and, for the
        others, a win on the dealer's very first discard or on their own first draw (地胡 dìhú).
      zh: |-
        有三种好运气不用报听，也不用夹胡起步：庄家起手14张就胡，叫天胡；闲家胡庄家打的第一张，或者摸自己的第一张就胡，叫地胡。
  - quiz: changchun-first-discard changchun-first-other
  - quiz: changchun-call-shangting
  - play: changchun-play-declaring
