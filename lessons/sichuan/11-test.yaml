# The Chinese is model-translated.
lesson: sichuan-test
game: sichuan
title:
  en: Final test
  zh: 结业测验
steps:
  - say:
      en: >-
        Here are new positions from the whole course, in no order. For each, find the family in question
        and count both its sides.
      zh: |-
        这些是覆盖全部课程的新题，顺序是打乱的。每道题都先找到相关的那一门，数一数两边。
  - drill: >-
      must-eat set-duty check no-break wild-pair sevens priority win fourth-card checked-card steal
      wild-kong check-foul small-hands
  - say:
      en: >-
        At the table, look at every offered card and ask: do I win, do I owe a set, have I a spare partner?
        And after every steal: is it spare, and has its partner passed me? Ask them now, to the end of a hand.
      zh: |-
        上桌后每来一张牌都问自己：胡了吗？该成坎吗？有能配的单张吗？每偷一张再问：它是单张吗？配它的牌过去过吗？现在就这样问着，打完一局。
  - play: sichuan-play-every-duty
