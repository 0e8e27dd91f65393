# The Chinese is model-translated.
lesson: changchun-three-suits
game: changchun
title:
  en: Three suits
  zh: 三门齐
teaches: [changchun.three-suits]
steps:
  - say:
      en: >-
        The right shape is not enough in Changchun. The first of four requirements is that a win has
        all three suits (三门齐 sān mén qí): some characters, some dots and some bamboo. The pair counts.
        Honours belong to no suit.
      zh: |-
        在长春，光牌型对还不够。四个条件里的第一个是三门齐：万、筒、条都得有。将牌也算。字牌不属于任何一门。
  - quiz: changchun-suits-pair changchun-suits-no-dots changchun-suits-honours
  - say:
      en: >-
        One exception: a hand that is all of one suit (清一色 qīngyīsè) wins too. It must be pure, with no
        honours. Some tables drop the requirement altogether; such local differences are called house
        rules.
      zh: |-
        有一个例外：整手牌都是同一门，也就是清一色，也能胡。必须是纯的，不能带字牌。有的牌桌干脆允许缺门，这类各桌不同的打法叫家规。
  - quiz: changchun-suits-pure changchun-suits-impure changchun-suits-house
  - say:
      en: >-
        In the next hands a finished set may lie face up in front of you. It is said to be laid, and counts like any
        other set.
      zh: |-
        接下来的题里，成型的一副可能已经亮在你面前。亮出的牌和手里的一样算。
  - drill: three-suits three-suits
  - play: changchun-play-three-suits
