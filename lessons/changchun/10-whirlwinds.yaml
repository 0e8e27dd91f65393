# The Chinese is model-translated.
lesson: changchun-whirlwinds
game: changchun
title:
  en: Whirlwinds
  zh: 旋风杠
teaches: [changchun.whirlwind, changchun.extend, changchun.rob]
steps:
  - say:
      en: >-
        Loose honours are usually junk, but not on your first turn. Before your first discard you may
        lay a whirlwind (旋风杠 xuànfēnggàng): three or four different winds, or the three dragons. It is a
        set, and meets both the pung and the terminal requirement. Only a whirlwind of four draws a
        replacement.
      zh: |-
        零散的字牌平时是废牌，第一巡却不同。打第一张牌之前，可以下旋风杠：三种或四种不同的风，或者中发白。它算一副，而且同时顶刻子和幺九。只有下四张时才补牌。
    typing:
      en: "Type the move like this: whirlwind East South North."
      zh: 这样输入：“下蛋 东南北”。
    cards: [124z, 567z]
  - quiz: changchun-whirlwind-winds changchun-whirlwind-mixed changchun-whirlwind-late changchun-whirlwind-serves
  - say:
      en: >-
        On any later turn you may extend (补杠 bǔgàng) it: add any wind to a wind whirlwind, or any dragon
        to a dragon one, even a repeat, and draw a replacement.
      zh: |-
        之后每次轮到你都可以补杠：风牌补到风牌的旋风杠上，箭牌补到箭牌的上，重复的也行，每补一张就摸一张。
    typing:
      en: "Type the move like this: extend West."
      zh: 这样输入：“补蛋 西”。
  - say:
      en: >-
        At the table a whirlwind is an egg (蛋 dàn): laying one is 下蛋 xiàdàn, and adding to it 补蛋 bǔdàn.
      zh: |-
        牌桌上旋风杠叫“蛋”：亮出来叫“下蛋”，往上添叫“补蛋”。
  - quiz: changchun-extend-repeat changchun-extend-stranger
  - say:
      en: >-
        Adding a tile has a risk: it can be robbed (抢杠 qiǎnggàng). Another player may win on, or pung, a
        tile that you add to a whirlwind. A tile that you add to a pung can be robbed only for a win.
        Either way you count as having discarded it.
      zh: |-
        补牌有风险，可能被抢杠。补到旋风杠上的牌，别人可以抢胡，也可以抢碰；补到碰上的牌只能抢胡。被抢的人算作打出了这张牌。
  - quiz: changchun-rob-pung changchun-rob-chow changchun-rob-win
  - quiz: changchun-call-xiadan changchun-call-budan
  - play: changchun-play-whirlwind
