# The Chinese is model-translated.
lesson: bragging-challenge
game: bragging
title:
  en: Calling a bluff
  zh: 不信
teaches: [bragging.challenge, bragging.challenge-order, bragging.reveal]
steps:
  - say:
      en: >-
        If you doubt a claim, challenge it: say "I don't believe it" (不信 bú xìn). Anyone but the player
        who laid the cards may do so, in turn or not. Be quick: once the next player has played or
        passed, the chance is gone.
      zh: |-
        不相信别人报的，就可以翻牌，说一声“不信”。除了出牌的人自己，谁都可以说“不信”，不必等轮到自己。不过要快：下家一出牌或者一说过，机会就没了。
  - quiz: bragging-challenge-across bragging-challenge-late bragging-challenge-self
  - say:
      en: >-
        Only one player challenges. If several speak up, start from the seat that laid the cards and go
        round in playing order: the first of them that you reach is the challenger.
      zh: |-
        不信的只能有一个人。几个人同时开口时，从出牌的人往后按顺序数，先数到谁就是谁。
  - quiz: bragging-order-next bragging-order-wraps
  - say:
      en: >-
        The challenger picks up the cards just laid, and looks at them alone. Older cards in the pile do
        not matter. If even one card is wrong, the whole claim is a lie.
      zh: |-
        不信的人拿起刚出的那一手，一个人看。牌堆里更早的牌不用管。只要有一张不对，整手就算吹牛。
  - quiz: bragging-reveal-true bragging-reveal-one-false
  - drill: challenge challenge-order reveal
  - quiz: bragging-call-bu-xin bragging-call-say-challenge bragging-call-chuiniu
  - play: bragging-play-speaking-up
  - say:
      en: Now for a whole game, from the deal. Watch for a claim that is too big to be true.
      zh: 现在从发牌开始打一整局。留意谁报得太多，不像真的。
  - play: bragging-play-bluff-called
