# The Chinese is model-translated.
lesson: bragging-first-hand
game: bragging
prelude: yes
title:
  en: Your first game
  zh: 你的第一局
steps:
  - say:
      en: >-
        Bragging (吹牛 chuīniú) is played with ordinary playing cards. All that matters about a card is its
        rank: its number or letter. A is the ace, and J, Q and K are the jack, queen and king. A deck has
        four cards of each rank.
      zh: |-
        吹牛用普通扑克牌玩。一张牌只看点数，也就是它的数字或字母：A、2到10、J、Q、K。一副牌里，每个点数有四张。
    cards: [A 2 3 4 5 6 7 8 9 10, J Q K]
  - say:
      en: >-
        The first player to run out of cards wins. You lay cards face down on a pile in the middle, and say
        what they are, such as "two 8s". That is your claim, and it need not be true.

        That is enough to start. You will be told each move as it comes.
      zh: |-
        谁先把牌出完谁赢。牌是扣着出到中间的牌堆上的，一边出一边报，比如“两张8”。报的不一定是真的。
        知道这些就能上桌了。每一步怎么打，到时候都会告诉你。
  - play: bragging-play-first-hand
