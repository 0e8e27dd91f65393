# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
game: changchun
format: 2
play-through: changchun-play-defending
title: {en: Someone has declared, zh: 有人报听了}
seat: 1
start:
  turn: 3
  dealer: 2
  wall: 48
  seats:
    1: {hand: 1479m 1258p 1348s 3z, ready: no}
    2: {hand: 222678m 11345p 89s, ready: no}
    3: {ready: no}
    4: {ready: no}
moves:
  - 3 discard 3z
  - 4 discard 3z
  - 1 draw 7z
  - 1 discard 7z
  - 2 draw 9p
  - 2 ready 9p
  - 3 discard 5p
  - 4 discard 6z
  - 1 draw 7s
  - say:
      en: Li, the dealer, has declared, and your own hand is far from ready.
      zh: 下家坐庄，已经报听了。你的牌离听还远。
  - ask: 1 discard 5p
    rule: safe-tile
    hint: {en: "What has Li let go by since declaring?", zh: 下家报听之后放过了哪些牌？}
    note:
      en: Li let a 5p go by, and a declared hand cannot change its wait.
      zh: 下家放过了一张5筒，而报了听就不能换听。
  - 2 look ?
  - 2 discard 5z
  - 3 discard 2z
  - 4 discard 9p
  - 1 draw 3m
  - say: {en: This time you hold nothing that Li has let go by., zh: 这回你手里没有下家放过的牌了。}
  - ask: 1 discard 3z
    rule: safe-tile
    hint: {en: "Which of your tiles is the hardest to be waiting for?", zh: 你手里哪张牌最不可能有人听？}
    note:
      en: You could see three Wests, so only someone holding the last, and waiting to pair it, could win on yours.
      zh: 西已经见了三张，只有拿着最后一张单吊的人才能胡它。
  - 2 discard 1z
  - 3 discard 7s
  - 2 win
  - say:
      en: Li was waiting for 7s, which you kept. Wang discarded one without having declared, and pays for all three.
      zh: 下家听的是7条，你一直没打。对家没报听就点了炮，包三家。
