# The Chinese is model-translated.
lesson: sichuan-eating
game: sichuan
title:
  en: You must eat
  zh: 有吃必吃
teaches: [sichuan.must-eat]
steps:
  - say:
      en: >-
        To take an offered card as the partner of one of yours is to eat (吃 chī): you lay the two face
        up, and they leave your hand. To leave it is to pass (过 guò).

        Here is the duty that catches newcomers: if you can eat, you must (有吃必吃 yǒu chī bì chī). When
        the offered card pairs with a spare card of yours, passing is a foul.
      zh: |-
        用手里的牌配上来牌，叫吃：把两张亮在面前，它们就不算手牌了。不要来牌，叫过。
        新手最容易栽在这条规矩上：有吃必吃。来牌能配你的单张时，说过就是犯规。
  - quiz: sichuan-eat-axe sichuan-eat-heaven sichuan-eat-nothing
  - say:
      en: >-
        The other half of the duty: a tied card may not eat, since that would break its pair. So the
        question is never just whether you hold a partner, but whether you hold a spare one.
      zh: |-
        这条规矩还有另一半：成对的牌不能拿去吃，因为那等于拆对。所以要问的不是“有没有能配的牌”，而是“有没有能配的单张”。
  - quiz: sichuan-eat-tied sichuan-eat-one-over sichuan-eat-fourteen
  - say:
      en: >-
        If several spare cards would pair with the offered card, you choose which of them eats.
      zh: |-
        有几张单张都能配来牌时，用哪张吃随你。
    typing:
      en: "When you eat, name your own card: eat 1-3."
      zh: 吃的时候要说用自己的哪张牌，如“吃 1-3”。
  - quiz: sichuan-eat-choice
  - drill: must-eat
  - quiz: sichuan-call-maomao sichuan-call-chi
  - play: sichuan-play-must-eat
