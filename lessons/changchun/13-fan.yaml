# The Chinese is model-translated.
lesson: changchun-fan
game: changchun
title:
  en: Counting fan
  zh: 算番
teaches: [changchun.fan]
steps:
  - say:
      en: >-
        A win is measured in fan (番 fān), and each fan doubles the money. A plain win has none. The
        commonest are worth 1 each: closed (门清 ménqīng), when you have laid nothing but concealed kongs;
        and self-draw (自摸 zìmō), when you drew the last tile yourself.
      zh: |-
        胡牌的大小用番来算，每多一番钱翻一倍。平胡没有番。最常见的两种各1番：门清，除暗杠外没有亮过牌；自摸，最后一张是自己摸的。
  - say:
      en: >-
        At the table, a closed hand is said to be standing (站立 zhànlì).
      zh: |-
        牌桌上，门清叫“站立”。
  - quiz: changchun-fan-plain changchun-fan-closed-drawn
  - say:
      en: >-
        A hard wait earns 1 fan, if no other tile would have won, even were easy waits allowed: middle-wait (夹胡 jiāhú) for the middle of a
        chow, edge-wait (边胡 biānhú) for the 3 of 1-2-3 or the 7 of 7-8-9, and single-wait (单吊 dāndiào)
        for the pair.
      zh: |-
        夹、边、吊，而且就算不讲夹胡起步也只有这一张能胡的，算1番：夹胡是等顺子中间那张，边胡是等123的3或789的7，单吊是等将牌。
  - quiz: changchun-fan-middle changchun-fan-edge changchun-fan-two-waits
  - say:
      en: >-
        The rarer ones: one-suit (清一色 qīngyīsè) 1; lone-tile (手把一 shǒubǎyī), with four sets laid, 1;
        all-pungs (飘胡 piāohú) 2; and seven-pairs (七对 qīduì) 4, in place of closed and single-wait.

        A win by the treasure is a self-draw, and adds treasure-draw (摸宝 mōbǎo) 1 or treasure-match (对宝
        duìbǎo) 2.
      zh: |-
        少见一些的：清一色1番；手把一（亮了四副）1番；飘胡（全是刻子）2番；七对4番，不再另算门清和单吊。
        靠宝胡都算自摸，另加摸宝1番或对宝2番。
  - quiz: changchun-fan-all-pungs changchun-fan-seven changchun-fan-match
  - quiz: changchun-call-zimo changchun-call-zhanli
  - play: changchun-play-fan
