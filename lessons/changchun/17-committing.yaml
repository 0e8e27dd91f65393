# The Chinese is model-translated.
lesson: changchun-committing
game: changchun
title:
  en: "Playing well: claiming and declaring"
  zh: 打好：吃碰和报听
teaches: [changchun.take-or-leave, changchun.declare-now]
steps:
  - say:
      en: >-
        A tile that you can claim is not always one that you should. Your first claim gives up the closed fan,
        which halves a win, and ends any hope of seven pairs. Claim when it brings you clearly nearer, or when
        your hand is open already.
      zh: |-
        能要的牌不一定该要。第一次吃碰就没了站立，胡了少一半，七对也做不成了。明显能快一步，或者已经开了门，再要。
  - drill: take-or-leave
    count: 4
  - say:
      en: >-
        Declaring is different: do it at once. A declared hand wins on the treasure too, and stops paying for
        all three. If you can choose, take the wait with the most tiles left.
      zh: |-
        报听就不一样了：有听就报。报了还能摸宝，点炮也不用包三家。有得挑，就挑剩张最多的听。
  - drill: declare-now
    count: 2
  - play: changchun-play-committing
