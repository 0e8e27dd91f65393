# Questions with no cards. No engine judges them: the answers are model-labelled. The Chinese is model-translated.
---
game: changchun
id: jilin-word-terminal-egg
title: {en: Terminal eggs, zh: 幺九蛋}
tags: calls
question:
  en: Before the deal, someone says "we play 幺九蛋 (yāojiǔdàn)". What does the table allow?
  zh: 开打之前有人说“咱们带幺九蛋”。这桌允许什么？
choices:
  - {en: "an egg of ones, or of nines", zh: 三门的1或三门的9可以下蛋}
  - {en: an egg that mixes ones and nines, zh: 1和9可以混在一个蛋里}
  - {en: a win with no terminal, zh: 没有幺九也能胡}
answer: an egg of ones, or of nines
note: {en: "幺 is a one, 九 a nine, and 蛋 an egg.", zh: 幺就是1。幺蛋和九蛋是两种蛋，合起来叫幺九蛋。}
---
game: changchun
id: jilin-word-flying-bird
title: {en: The bird flies to the egg, zh: 小鸡飞蛋}
tags: calls
question:
  en: Before the deal, someone says "we play 小鸡飞蛋 (xiǎojī fēi dàn)". What does the table allow?
  zh: 开打之前有人说“咱们带小鸡飞蛋”。这桌允许什么？
choices:
  - {en: the 1 of bamboo is wild in eggs, zh: 1条在蛋里能顶别的牌}
  - {en: the 1 of bamboo is wild in any set, zh: 1条在哪一副里都能顶别的牌}
  - {en: the 1 of dots is wild in eggs, zh: 1筒在蛋里能顶别的牌}
answer: the 1 of bamboo is wild in eggs
note: {en: "小鸡 is the chick on the 1 of bamboo, and 飞 is to fly.", zh: 小鸡就是1条，它只往蛋里飞。}
