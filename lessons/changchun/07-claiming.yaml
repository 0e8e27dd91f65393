# The Chinese is model-translated.
lesson: changchun-claiming
game: changchun
title:
  en: Taking a discard
  zh: 吃碰杠
teaches: [changchun.claim, changchun.priority]
steps:
  - say:
      en: >-
        You can claim another player's discard to finish a set, which you then lay face up. Call chow (吃 chī) to
        finish a chow, but only from the player just before you. Call pung (碰 pèng, or at the table 岔 chà) to
        finish a pung, from anyone. Then discard at once. You never have to claim: you may pass (过 guò).
      zh: |-
        别人打出的牌可以要来凑成一副，然后亮在面前。凑顺子叫吃，只能吃上家的。凑刻子叫碰，牌桌上也叫“岔”，谁的都能碰。吃碰之后马上打一张。要不要随你，不要就说过。
  - quiz: changchun-chow-before changchun-chow-after changchun-pung-across
  - say:
      en: >-
        Four identical tiles are a kong (杠 gàng), which counts as one pung. Claim a discard with three in hand;
        or on your own turn lay four as a concealed kong, or add the fourth to a pung that you laid. After any
        kong, draw a replacement from the back of the wall.
      zh: |-
        四张一样的是杠，算作一副刻子。手里有三张可以杠别人打的；轮到自己时，可以把四张暗杠，或者把第四张补到已碰的那副上。每开一杠都从牌墙尾部补一张。
    typing:
      en: "Type moves like this: chow 345m, pung, pass."
      zh: 打法这样输入：“吃 345万，碰，过”。
  - quiz: changchun-kong-added changchun-claim-list
  - say:
      en: >-
        When calls clash, a win beats a pung or kong, and those beat a chow. Only one player wins: of
        two, the one who comes sooner after the discarder (截胡 jiéhú).
      zh: |-
        几家同时要时，胡大于碰杠，碰杠大于吃。胡牌只算一家：两家都胡，打牌人之后近的那家截胡。
  - quiz: changchun-priority-pung changchun-priority-wins
  - drill: claim
  - quiz: changchun-call-cha changchun-call-chi changchun-call-gang changchun-call-peng
  - play: changchun-play-claiming
