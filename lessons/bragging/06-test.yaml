# The Chinese is model-translated.
lesson: bragging-test
game: bragging
title:
  en: Final test
  zh: 结业测验
steps:
  - say:
      en: >-
        Here is one new position for each rule, in no order. Take your time, and ask for a hint if you
        need one.
      zh: |-
        每条规则各出一道新题，顺序是打乱的。慢慢来，需要时可以要提示。
  - drill: >-
      wilds lead pile follow counting challenge all-pass bluff reveal win same-rank four-aside
      challenge-order deal
  - say:
      en: >-
        That is the whole game. At the table, remember three things: keep to the round's rank, challenge
        before the next player acts, and hold true cards back for your last play.

        Now sit down to a whole game, with a coach: `tutor play bragging`.
      zh: |-
        规则就这些。上桌记住三点：照这一轮的点数报；不信就赶在下家之前；把真牌留给最后一手。
        现在上桌打一整局吧，有教练陪着：`tutor play bragging`。
