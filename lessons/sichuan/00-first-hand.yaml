# The Chinese is model-translated.
lesson: sichuan-first-hand
game: sichuan
prelude: yes
title:
  en: Your first hand
  zh: 先打一局
steps:
  - say:
      en: >-
        Each Sichuan long card (川牌 chuānpái) shows two dice, one at each end. Add the pips to get its
        points: the card 3-4 has 7, as the figure under it shows.

        Two cards are partners, and make a pair, when their points add up to 10 or 20. Below are 3 and 7,
        4 and 6, and 9 and 11. Be the first to pair all your cards, and you win. Try it now: you will be
        told every move.
      zh: |-
        每张川牌上下两头各是一颗骰子的点子，加起来就是它的点数：3-4这张是7点，牌下面标着。
        两张牌的点数加起来是10或20，就配成一对。下面是3配7、4配6、9配11。谁先把手里的牌全部配成对，谁就赢，叫胡。现在就打一局，每一步都会告诉你怎么做。
    cards: [1-2 3-4, 2-2 2-4, 4-5 5-6]
  - play: sichuan-play-first-win
  - say:
      en: >-
        You have won a hand, and that is the heart of the game: eat what pairs a spare card, and discard
        another. Most of the rest is duties, which say when you must take a card and when you may not.
      zh: |-
        你胡了一局。这个游戏主要就是这样：来牌能配单张就吃，吃了再打一张。剩下要学的多半是规矩：什么时候必须要牌，什么时候不能要。
