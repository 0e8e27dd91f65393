# The Chinese is model-translated.
lesson: changchun-test
game: changchun
title:
  en: Final test
  zh: 结业测验
steps:
  - say:
      en: >-
        Here are new positions from the whole course, in no order. For any win, run through the list:
        shape, three suits, terminal, pung, hard wait, declared.
      zh: |-
        这些是覆盖全部课程的新题，顺序是打乱的。判断能不能胡时逐条核对：牌型、三门齐、幺九、刻子、夹胡起步、报听。
  - drill: >-
      pung claim ready three-suits whirlwind treasure terminal locked priority share-out dragon-chow fan
      treasure-match kong-pay pay minimum
  - say:
      en: >-
        Before you declare, check three suits, a terminal, a pung and a hard wait. After you declare, touch
        nothing but the tile that you draw, and remember to look at the treasure. Now finish a hand on your own.
      zh: |-
        报听之前先核对三门齐、幺九、刻子和夹胡起步；报听之后只动新摸的那张，别忘了看宝。现在自己把一局牌打完。
  - play: changchun-play-test
