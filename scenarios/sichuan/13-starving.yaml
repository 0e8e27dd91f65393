# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
format: 2
play-through: sichuan-play-starve
title: {en: Give them nothing, zh: 不给别人喂牌}
seat: 1
start:
  turn: 2
  wall: 12
  seats:
    1: {hand: 2-4 3-5 5-6 4-6 5-5}
    2: {hand: "?x4"}
    3: {hand: "?x3"}
    4: {hand: "?x3"}
moves:
  - 2 discard 2-6
  - say:
      en: The others are down to three cards each, so a careless discard could end the hand. Watch what they let pass.
      zh: 另外三家都只剩三张牌，打错一张就可能让人胡了。留意他们放过了什么。
  - ask: 1 pass
  - 3 flip 4-5
  - 1 eat 5-6
  - say:
      en: You have eaten a 9. Your 6 and your 8 each have eight unseen partners.
      zh: 你吃了一张9点。你的6点和8点各有八张没见过的牌能配。
  - ask: 1 discard 3-5
    rule: starve
    hint: {en: "Which points did nobody eat just now?", zh: 刚才哪个点数没人吃？}
    note: {en: "An 8 has just gone by uneaten, so nobody is waiting for one.", zh: 刚才一张8点没人吃，说明没人在等8点。}
  - 2 flip 1-3
  - ask: 1 win
