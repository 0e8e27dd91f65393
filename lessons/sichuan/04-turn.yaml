# The Chinese is model-translated.
lesson: sichuan-turn
game: sichuan
title:
  en: How a hand goes
  zh: 一局怎么打
teaches: [sichuan.deal, sichuan.turn, sichuan.win]
steps:
  - say:
      en: >-
        One player shuffles, and another cuts: lifts part of the deck and shows a card. Count its points
        round the table, with the cutter as 1, to find the first player (头家 tóujiā). Everyone takes cards
        in turn, 16 for the first player and 15 for the others. The rest lie face down as the stock.
      zh: |-
        开局时一人洗牌，另一人切牌：拿起一叠，亮出一张。从切牌的人算1，按点数绕桌数，数到谁谁就是头家。然后大家轮流拿牌，头家16张，其余的人15张。剩下的牌扣在中间作底牌。
  - quiz: sichuan-first-wraps sichuan-first-cutter
  - say:
      en: >-
        A hand starts with an opening round, in which each player may lay down certain groups of three,
        taught in the next lesson, and then passes. Then the first player discards.

        Whoever takes a card discards next. If nobody takes it, the next player flips (翻 fān) the top
        card of the stock. You never draw that card into your hand: it is offered to the whole table,
        the flipper first.
      zh: |-
        一局开始先是开局摆坎：每家依次摆出三张一组的牌（下一课讲），然后说过。接着头家打第一张。
        谁要了牌，谁接着打。没人要，就由下家从底牌翻一张。翻出的牌不进手，而是给全桌要，翻牌的人先说。
  - quiz: sichuan-flip-next sichuan-turn-opening sichuan-turn-discard
  - say:
      en: >-
        You win (胡 hú) the moment that all your cards are in pairs, counting the offered card. Each
        other player pays you one stake. You cannot turn a win down. If the stock runs out first, nobody
        wins.
      zh: |-
        连同来牌在内，所有的牌都配成对的那一刻就胡了，其余每家给你一注。能胡不能不胡。底牌先用完就是流局。
  - quiz: sichuan-win-last-pair sichuan-win-not-yet sichuan-win-forced
  - drill: deal
  - quiz: sichuan-call-fan sichuan-call-hu sichuan-custom-toujia
  - play: sichuan-play-whole-hand
