# The Chinese is model-translated.
lesson: winning
game: changchun
title:
  en: Winning with eggs
  zh: 带着蛋胡牌
teaches: [changchun.three-suits, changchun.rob]
steps:
  - say:
      en: >-
        An egg is a set, and meets both the pung and the terminal requirement. But it brings no suit, not
        even with a bird in it. This hand still needs bamboo.
      zh: |-
        蛋算一副，刻子和幺九也都顶了。可是它不算哪一门，里面有小鸡也不算。下面这手牌还缺条。
    show: {hand: 345m 88m 234p 68p whirlwind 1s67z}
  - quiz: jilin-egg-serves jilin-best-keep-bamboo
  - say:
      en: >-
        The bird is wild only in an egg. In your hand it is a plain 1 of bamboo, and so it is on its way to
        an egg: another player may rob it, to pung it or to win on it.
      zh: |-
        小鸡只有在蛋里才能顶别的牌。在手里，它就是一张1条；往蛋上补的时候也是，别人可以抢碰，也可以抢胡。
  - quiz: jilin-bird-not-wild jilin-bird-robbed
  - drill: rob
  - quiz: jilin-word-terminal-egg jilin-word-flying-bird
  - say:
      en: Now play a whole hand, from the deal to the money.
      zh: 现在从抓牌到算账，完整打一局。
    typing:
      en: Type hint if you are stuck.
      zh: 想不出来就输入“提示”。
  - play: jilin-play-two-eggs
