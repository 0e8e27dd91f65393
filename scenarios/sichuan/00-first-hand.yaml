# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
format: 2
play-through: sichuan-play-first-win
title: {en: Your first win, zh: 第一次胡牌}
seat: 1
deal:
  1: 1-1 1-2 1-3 2-2 2-2 2-3 1-5 2-4 3-3 2-6 3-5 4-4 5-5 5-6 6-6 6-6
  2: 1-1 1-3 1-4 1-4 2-3 3-3 3-3 1-6 1-6 3-4 2-6 4-4 4-6 5-5 5-6
  3: 1-1 1-2 1-3 1-4 1-4 1-5 2-5 3-4 3-4 2-6 2-6 4-4 3-6 4-6 4-6
  4: 1-1 1-3 2-2 2-2 2-3 2-3 1-5 2-4 3-3 3-5 3-6 4-6 5-5 5-6 6-6
  stock: 4-5
moves:
  - say:
      en: Twelve of your cards are already tied in pairs. The 3, 5, 10 and 11 have no partner, so they are spare. You start by putting a spare card out. Discard the 5, which is the card 2-3.
      zh: 你的牌有十二张已经成对。3点、5点、10点和11点没有牌配，是单张。你先出，要打一张单张。把5点，也就是 2-3，打出去。
    typing: {en: "Type: discard 5", zh: 输入：打 5}
  - ask: 1 discard 2-3
  - 2 eat 1-4
  - 2 discard 5-6
  - say:
      en: The next player took your 5 to make a pair, and now offers an 11. That needs a 9 to make 20, and you have none. So let it pass.
      zh: 下家要了你的5点去配对，又打出一张11点。它要配9点才是20，你没有9点，所以说过。
    typing: {en: "Type: pass", zh: 输入：过}
  - ask: 1 pass
  - 3 eat 3-6
  - 3 discard 3-4
  - say:
      en: Now a 7 is offered, and with your spare 3 it makes 10. To take an offered card for a pair is to eat it. Eat the 7.
      zh: 现在来了一张7点，加上你的单张3点正好是10。把来牌拿来配对，叫吃。吃下这张7点。
    typing: {en: "Type: eat", zh: 输入：吃}
  - ask: 1 eat 1-2
  - say:
      en: That pair now lies in front of you. Whoever eats must discard. Your spare cards are the 10 and the 11. Discard the 10, the card 5-5.
      zh: 这一对摆到了你面前。吃了牌就要打一张。你的单张还剩10点和11点，把10点，也就是 5-5，打出去。
    typing: {en: "Type: discard 10", zh: 输入：打 10}
  - ask: 1 discard 5-5
  - 2 flip 4-5
  - say:
      en: Nobody wanted it, so a new card was flipped face up from the stock in the middle. It is a 9, and with your 11 it makes 20. That pairs your last card, so call the win!
      zh: 没人要，就从中间的底牌里翻出一张。是9点，加上你的11点正好20。最后一张也配上了，胡牌吧！
    typing: {en: "Type: win", zh: 输入：胡}
  - ask: 1 win
