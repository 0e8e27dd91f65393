# The Chinese is model-translated.
lesson: sichuan-spare
game: sichuan
title:
  en: Spare and tied cards
  zh: 单张和成对
teaches: [sichuan.partners, sichuan.no-break]
steps:
  - say:
      en: >-
        Cards that pair with each other form a family, with two sides: the 4s against the 6s, the 3s
        against the 7s, the 11s against the 9s, and the 2s and 12s against the 8s.

        Count both sides in your hand. If one has more, it leads, and all its cards are spare, since any
        of them could be the odd one out. Every other card is tied. 5s are spare when you hold an odd
        number, and so are 10s. Here spare cards have a heavy frame. Cards over a question mark are for
        you to judge.
      zh: |-
        能互相配对的牌算一门，每门有两边：4对6，3对7，11对9，2和12对8。
        数一数手里两边各有几张。哪边多，那一边的牌就都算单张，因为其中哪一张都可能是多出来的。其余的牌算成对。五点和十点，张数是单数时算单张。单张用粗框画出；标着问号的牌要你自己判断。
    show: {hand: 1-3 1-5 3-3 4-5 5-6 5-5}
  - quiz: sichuan-spare-simple sichuan-spare-whole-side sichuan-spare-none
  - say:
      en: >-
        On your turn you discard (打 dǎ): you put one card face up for the others. The first duty of the
        game is that you never break a pair. Only a spare card may be discarded, however much you would
        like to be rid of another.
      zh: |-
        轮到你时要打一张牌，亮出来给别人要。这个游戏的第一条规矩是不拆对：只能打单张，成对的牌再想打也不行。
  - quiz: sichuan-break-nine sichuan-break-extra-eight sichuan-break-two-fives
  - say:
      en: >-
        Often several cards may go. Check every family, and find them all.
      zh: |-
        能打的牌常常不止一张。每一门都看一看，把它们全找出来。
    typing:
      en: "Moves are typed as you would say them, with commas between: discard 4-5, discard 5-5."
      zh: 打法照口头的说法输入，中间用逗号隔开，如“打 4-5，打 5-5”。
  - quiz: sichuan-break-list
  - drill: no-break
  - quiz: sichuan-call-hepai sichuan-call-da
  - play: sichuan-play-no-break
