# The Chinese is model-translated.
lesson: changchun-share-out
game: changchun
title:
  en: The end of the wall
  zh: 分张
teaches: [changchun.share-out]
steps:
  - say:
      en: >-
        The last 14 tiles of the wall are never drawn in turn. When 18 are left, the share-out (分张
        fēnzhāng) begins: each player draws one final tile and does not discard. You can still win on
        that tile. If nobody does, the hand is drawn, and the dealer stays.

        The questions give the wall's size after your draw, so 17 down to 14 means the share-out.
      zh: |-
        牌墙最后14张不摸。剩18张时开始分张：每人摸最后一张，不再打牌。这一张仍然可以自摸。没有人胡就是流局，庄家连庄。
        题目里说的牌墙张数是你摸牌之后的，所以17到14张就是在分张。
  - say:
      en: >-
        At the table, a hand that nobody wins is 黄庄 huángzhuāng.
      zh: |-
        牌桌上，流局叫“黄庄”。
  - quiz: changchun-share-last-discard changchun-share-no-discard changchun-share-win
  - say:
      en: >-
        A kong needs a replacement tile, so kongs, whirlwinds and extensions stop once the wall is down
        to 18.
      zh: |-
        开杠要补牌，所以牌墙只剩18张时，就不能再开杠、下旋风杠或补杠了。
  - quiz: changchun-share-kong-in-time changchun-share-extend-late
  - drill: share-out
  - quiz: changchun-call-huangzhuang changchun-call-fenzhang
  - play: changchun-play-share-out
