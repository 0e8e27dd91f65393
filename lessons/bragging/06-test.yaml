# The Chinese is model-translated.
lesson: bragging-test
game: bragging
title:
  en: Final test
  zh: 结业测验
steps:
  - say:
      en: >-
        Here is one new position for each rule, in no order, and then the end of a game. Take your time.
      zh: |-
        每条规则各出一道新题，顺序是打乱的，然后打一局的最后几手。慢慢来。
    typing:
      en: Ask for a hint if you need one.
      zh: 需要时可以要提示。
  - drill: >-
      wilds lead pile follow counting challenge all-pass bluff reveal win same-rank four-aside
      challenge-order deal
  - play: bragging-play-last-cards
  - say:
      en: >-
        Those are all the rules. At the table, remember three things: keep to the round's rank, challenge
        before the next player acts, and hold true cards back for your last play.
      zh: |-
        规则就这些。上桌记住三点：照这一轮的点数报；不信就赶在下家之前；把真牌留给最后一手。
