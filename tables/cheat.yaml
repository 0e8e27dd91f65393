format: 2
title: {en: The game that English speakers call Cheat, zh: 英语国家的吹牛 Cheat}
house:
  bragging: {wilds: none, ranks: adjacent, lead-most: 4, passing: no, reveal: all, four-aside: never}
