# The Chinese is model-translated.
lesson: changchun-minimum
game: changchun
title:
  en: A hard wait
  zh: 夹胡起步
teaches: [changchun.minimum]
steps:
  - say:
      en: >-
        The last requirement is about the tile that comes last. It must be a hard wait (夹胡起步 jiāhú qǐbù),
        one that no other tile could replace: the middle of a chow, as a 6 between 5 and 7; an edge, which is the
        3 of 1-2-3 or the 7 of 7-8-9; the third dragon of a dragon chow; or one of the pair.

        With 6 and 7, either a 5 or an 8 would do. That is too easy, and neither wins.
      zh: |-
        最后一个条件管的是最后来的那张牌，叫夹胡起步：它得是别的牌替不了的。可以是夹，即顺子中间那张，如5、7中间的6；可以是边，即123的3或789的7；可以是中发白缺的那张；也可以是单吊将牌。
        手里是6、7时，来5来8都能成，这太容易了，哪张都不能胡。
    cards: [57p, 12m, 89s, 56z, 4s]
  - quiz: changchun-minimum-middle changchun-minimum-two-sided changchun-minimum-edge changchun-minimum-false-edge
  - say:
      en: >-
        Holding two pairs and waiting for either to become a pung is too easy as well. Only in all pungs, where
        every set is a pung, and in seven pairs does any tile win.
      zh: |-
        手里有两对，等其中一对成刻子，叫对倒，也不够起步。只有四副全是刻子的飘胡，还有七对，才是来什么胡什么。
  - quiz: changchun-minimum-two-pairs changchun-minimum-all-pungs
  - say:
      en: >-
        Here too, one good reading is enough. Try the last tile in each place that it could fill. If none is
        hard, the hand does not win, and drawing the tile yourself does not help.
      zh: |-
        这里也是有一种拆法合格就行。把最后那张放到每个可能的位置上试试。哪个位置都不是夹、边、吊就不能胡，自摸也不行。
  - quiz: changchun-minimum-reading
  - drill: minimum minimum
  - play: changchun-play-minimum
