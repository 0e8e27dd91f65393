# The Chinese is model-translated.
lesson: changchun-terminal
game: changchun
title:
  en: A terminal
  zh: 带幺九
teaches: [changchun.terminal]
steps:
  - say:
      en: >-
        The second requirement: a win has at least one terminal (幺九 yāojiǔ), that is, a 1, a 9 or an
        honour. One tile is enough, anywhere in the hand. A hand of nothing but twos to eights does not win,
        however neat it looks.
      zh: |-
        第二个条件：胡牌里至少要有一张幺九，也就是1、9或字牌。一张就够，在哪一副里都行。全是2到8的牌再整齐也不能胡。
  - quiz: changchun-terminal-nine changchun-terminal-none changchun-terminal-wind
  - say:
      en: >-
        This requirement has no exceptions. Seven pairs need a terminal, and so does a hand of one suit.
      zh: |-
        这个条件没有例外。七对要有幺九，清一色也要有。
  - quiz: changchun-terminal-pairs changchun-terminal-pure
  - drill: terminal terminal
  - play: changchun-play-terminal
