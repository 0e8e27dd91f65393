# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
game: changchun
format: 2
play-through: changchun-play-first-win
title: {en: Your first hand, zh: 你的第一局}
seat: 1
deal:
  1: 12399m 145p 46s 1477z
  2: 4457m 22578p 3389s
  3: 5668m 23399p 5778s
  4: 34578m 6778p 1299s
moves:
  - say:
      en: >-
        The dealer starts by discarding. 1m 2m 3m is a set already, and 9m 9m is your pair. North goes with
        nothing: discard it.
      zh: 庄家先打一张。1万 2万 3万已经是一副，两张9万是一对。北和哪张都不挨着，把它打掉。
    typing: {en: Type north and press Enter., zh: 输入“北”，再按回车。}
  - ask: 1 discard 4z
    hint: {en: North is the tile with N under it., zh: 找牌面上写着“北”的那张。}
    note:
      en: After you, the other three each draw a tile and discard one.
      zh: 你打完，另外三家轮流摸一张、打一张。
  - 2 discard 3z
  - 3 discard 5z
  - 4 discard 6z
  - 1 draw 6p
  - say:
      en: "You drew 6p, the 6 of dots. With 4p and 5p, that is your second set. East goes with nothing: discard it."
      zh: 你摸到了6筒，和4筒、5筒连成了第二副。东和哪张都不挨着，把它打掉。
    typing: {en: Type east., zh: 输入“东”。}
  - ask: 1 discard 1z
    hint: {en: East is the tile with E under it., zh: 东的牌面上写的是“東”。}
  - 2 discard 1s
  - 3 discard 2m
  - 4 discard 1p
  - 1 draw 9s
  - say:
      en: >-
        You drew 9s, the 9 of bamboo. Your 4s and 6s need a 5s between them, so this is no help. Discard the
        tile that you just drew.
      zh: 你摸到了9条。你的4条和6条缺的是中间的5条，这张用不上。把刚摸的这张打掉。
    typing: {en: Type 9s., zh: 输入“9条”。}
  - ask: 1 discard 9s
    hint: {en: "The tile that you drew stands apart, on the right.", zh: 刚摸的那张单独放在右边。}
  - 2 discard 7z
  - say:
      en: >-
        Li has discarded Red, and you hold two. You may take anyone's discard to make three alike. That is
        called a pung (碰 pèng). Call it!
      zh: 下家打出了中，你手里正好有两张。谁打的牌都可以要来凑成三张一样的，这叫“碰”。碰它！
    typing: {en: Type pung., zh: 输入“碰”。}
  - ask: 1 pung
    note:
      en: That is your third set. It lies face up, and now you must discard.
      zh: 这是第三副。它亮在你面前，接着你要打一张。
  - say:
      en: >-
        Without 1p, you need only a 5s, between 4s and 6s. In Changchun you must say so before you can win.
        Discard 1p and declare ready (报听 bàotīng).
      zh: 打掉1筒，你就只差4条和6条中间的5条了。在长春，要先告诉大家才能胡，这叫“报听”。打1筒，同时报听。
    typing: {en: Type ready 1p., zh: 输入“报听 1筒”。}
  - ask: 1 ready 1p
    hint: {en: Declaring and discarding 1p are one move., zh: 报听和打1筒是同一步。}
  - 2 discard 8m
  - 3 discard 2s
  - 4 discard 5s
  - say:
      en: There is your 5s! It makes four sets and a pair. Call the win (胡 hú).
      zh: 5条来了！四副加一对齐了，喊“胡”。
    typing: {en: Type win., zh: 输入“胡”。}
  - ask: 1 win
    note:
      en: You have won your first hand. A win is paid for, and later lessons explain the sums.
      zh: 你赢下了第一局。赢了要收钱，怎么算后面的课再讲。
