# The Chinese is model-translated.
lesson: bragging-going-out
game: bragging
title:
  en: "Playing well: going out"
  zh: 打好：怎么出完
teaches: [bragging.keep-wilds]
steps:
  - say:
      en: >-
        Someone will challenge your last cards, so they must be true. Plan for that from the start: keep your
        wilds, and one rank to go with them, and spend everything else first.
      zh: |-
        最后一手一定有人翻，所以必须是真的。一开始就要打算好：留着百搭和一种点数，别的先出。
  - drill: keep-wilds
    count: 3
  - say:
      en: >-
        That is all the advice. Here is some of the earlier advice again, and then a game to finish.
      zh: |-
        打法就这些。再练一练前面讲过的，然后把一局打完。
  - drill: doubt play-safe
    count: 1
  - play: bragging-play-going-out
