# The Chinese is model-translated.
lesson: sichuan-checking
game: sichuan
title:
  en: Checking a stolen card
  zh: 扣牌
teaches: [sichuan.check, sichuan.checked-card, sichuan.check-foul]
steps:
  - say:
      en: >-
        Suppose that a 6 goes by and you pass, rightly, having no spare 4. Later you steal a 4, and eat
        the next 6 with it. It looks as though you broke the duty to eat.

        So you check (扣 kòu): if a stolen card is spare, and a partner of it has passed you, lay it face
        down before you at once. Otherwise keep it in hand. Your own discards count as having passed
        you.
      zh: |-
        假设一张六点过去时你没有单张四点，理所当然地过了。后来你偷到一张四点，用它吃了下一张六点，看起来就像当初有吃不吃。
        所以要扣牌：偷来的牌是单张，而配它的牌从你面前过去过，就立刻把它扣在面前；否则留在手里。自己打出的牌也算从你面前过去。
  - say:
      en: >-
        When has a card passed you? When it was offered, it reached you, and you did not take it. It never
        reached you if someone before you in the order ate it, or if anyone took it for a set. If someone after
        you ate it, it has still passed you.
      zh: |-
        怎样算放过了一张牌？它亮出来，轮到了你，你没有要。排在你前面的人吃了它，或者有人拿它成了坎，就没轮到你，不算放过；排在你后面的人吃了，仍然算你放过了。
  - quiz: sichuan-check-owed sichuan-check-same-side sichuan-check-tied
  - say:
      en: >-
        A checked card is still yours, for pairs and for sets. It must eat before any other card of its
        side. You cannot discard it, unless all your spare cards are checked.
      zh: |-
        扣着的牌仍然是你的，配对、成坎都算。同一边的牌里它必须先吃。它不能打出去，除非你的单张全都扣着。
  - quiz: sichuan-checked-first sichuan-checked-stays sichuan-checked-all
  - say:
      en: >-
        Forgetting is costly. To eat or win with a card that you should have checked is a foul: the hand
        ends, and you pay everyone.
      zh: |-
        漏扣的代价很大。用本该扣的牌去吃或胡就是犯规：这一局立刻结束，你要赔每一家。
  - quiz: sichuan-foul-win sichuan-foul-avoided
  - drill: check
  - quiz: sichuan-call-kou
  - play: sichuan-play-check
  - play: sichuan-play-check-foul
