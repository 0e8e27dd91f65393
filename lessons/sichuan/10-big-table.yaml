# The Chinese is model-translated.
lesson: sichuan-big-table
game: sichuan
title:
  en: Five, six or seven players
  zh: 五到七个人
teaches: [sichuan.small-hands, sichuan.seventh-bonus]
steps:
  - say:
      en: >-
        Only four players get full hands. Anyone more sits last with a small hand (小家 xiǎojiā): a fifth
        gets 3 cards; with six, they get 5 and 3; a seventh gets just 1.

        A small hand never eats, and so never checks. It makes sets under the usual duties. On its turn
        to flip, it takes the card into the hand and discards, and it wins only on a card that it flips
        or steals.
      zh: |-
        只有四个人拿整手牌。多出来的人坐在最后当小家：第五家3张；六个人时分别是5张和3张；第七家只有1张。
        小家从不吃牌，所以也不扣牌；成坎的规矩和别人一样。轮到小家翻牌时，把牌收进手里再打一张。小家只能胡自己翻到或偷到的牌。
  - say:
      en: >-
        At the cut, the count skips the small hands: it goes round the four full hands only, so a small hand is
        never the first player.
      zh: |-
        切牌数点时跳过小家，只在四个大家里数，所以小家不会当头家。
  - quiz: sichuan-small-passes sichuan-small-pungs sichuan-small-no-win sichuan-small-wins
  - say:
      en: >-
        The seventh player also shuffles, and has a reward for it (喜钱 xǐqián). Once the other three
        copies of their card have all been discarded or flipped, everyone pays them one stake.
      zh: |-
        第七家还要负责洗牌，为此有一份喜钱：手里那张牌的另外三张都被打出或翻出之后，每家给一注。
  - quiz: sichuan-bonus-earned sichuan-bonus-unlike
  - drill: small-hands
  - quiz: sichuan-custom-xiaojia sichuan-custom-xiqian
  - play: sichuan-play-small-hand
