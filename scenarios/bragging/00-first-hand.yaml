# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: bragging
format: 2
play-through: bragging-play-first-hand
title: {en: Your first game, zh: 你的第一局}
seat: 1
deal:
  1: 2 3d 3 3 5 7 7 9 9 9 10 10 10
  2: A A 2 4 4 5 6 8 8 9 J Q K
  3: A 2 4 5 6 6 7 7 8 J J Q K
  4: A 2 3 4 5 6 8 10 J Q Q K K
moves:
  - say:
      en: "These 13 cards are yours. You lead: you go first, and choose the rank. Begin with the truth, and lay your three 3s."
      zh: 这13张是你的牌。你领出：你先出，点数由你定。先说真话：出三张3，就报3。
    typing:
      en: "Type: play 3 3 3 as 3"
      zh: 请输入：出 3 3 3 当 3
  - ask: 1 play 3 3 3 as 3
  - 2 challenge
  - say:
      en: "The next player challenged: they doubted you, and looked. You had told the truth, so they had to take the cards, and you lead again."
      zh: 下家不信，翻看了你的牌。你说的是真话，所以牌归他收，还是你领出。
  - say:
      en: "Your 2 and your 5 match nothing. Nobody sees what you lay, so bluff: lay them both, and claim that they are 7s."
      zh: 你的2和5都是单张。牌是扣着出的，别人看不见，那就吹个牛：两张一起出，报成7。
    typing:
      en: "Type: play 2 5 as 7"
      zh: 请输入：出 2 5 当 7
  - ask: 1 play 2 5 as 7
    note:
      en: You may lie about the rank, but never about how many.
      zh: 点数可以吹，张数不能吹。
  - 2 pass
  - 3 play 7 as 7
  - 4 pass
  - say:
      en: You got away with it. Now each player in turn adds cards to the pile, claiming 7s too, or passes and lays none. Add your two real 7s.
      zh: 没人翻，你吹成了。现在大家轮流往牌堆上跟牌，都得报7；不想出就说“过”。把你那两张真的7跟上去。
    typing:
      en: "Type: play 7 7 as 7"
      zh: 请输入：出 7 7 当 7
  - ask: 1 play 7 7 as 7
  - 2 play 4 4 6 8 as 7
  - say:
      en: "Four more 7s, when you have just laid two real ones? That is hard to believe. Challenge it: you need not wait for your turn."
      zh: 你刚出了两张真的7，下家又报四张7？很难让人相信。翻他的牌，不必等轮到你。
    typing:
      en: "Type: challenge"
      zh: 请输入：不信
  - ask: 1 challenge
  - say:
      en: It was a lie, so the liar takes the whole pile. You were right, so you lead. Lay your three 9s.
      zh: 果然是吹牛，他收整堆牌。你翻对了，由你领出。出三张9。
    typing:
      en: "Type: play 9 9 9 as 9"
      zh: 请输入：出 9 9 9 当 9
  - ask: 1 play 9 9 9 as 9
  - 2 pass
  - 3 play 2 4 as 9
  - 4 challenge
  - 4 play 8 as 10
  - say:
      en: The player before you caught a liar, and leads, claiming a 10. That is just your rank! Last cards are nearly always challenged, but yours are true.
      zh: 上家抓到别人吹牛，领出报了一张10，正好是你的点数！最后一手几乎总有人翻，好在你的都是真牌。
    typing:
      en: Play all three 10s.
      zh: 把三张10都出掉。
  - ask: 1 play 10 10 10 as 10
    hint:
      en: "Name the cards, then the claim: play 10 10 10 as 10."
      zh: 先写出的牌，再写报的点数：出 10 10 10 当 10。
  - 2 challenge
  - say:
      en: "You have no cards left, and have won your first game. You told the truth, bluffed, and caught a liar: the lessons ahead only add the details."
      zh: 牌出完了，你赢了第一局。说真话、吹牛、抓别人吹牛，你都做过了，后面的课只是补上细节。
