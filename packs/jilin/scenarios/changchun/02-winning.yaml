# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: changchun
id: jilin-egg-serves
title: {en: The nines are the pung and the terminal, zh: 九蛋顶刻子和幺九}
position: {hand: 234m 567p 46s 88s whirlwind 9m9p9s, tile: 5s, from: 2, ready: yes}
ask: wins
answer: yes
rule: changchun.pung
---
# Advice: any good move is right, and the tutor gives its own reasons.
game: changchun
id: jilin-best-keep-bamboo
title: {en: Keep your only bamboo, zh: 留住仅有的一张条}
position: {hand: 345m 8m 234678p 5s whirlwind 1s67z}
ask: best
answer: ready 8m
hint: {en: Count your suits without the egg., zh: 不算蛋，数数手里有几门。}
note:
  en: The bird in the egg counts for no suit, so your pair must be bamboo.
  zh: 蛋里的小鸡不算条，所以这一对只能是条。
---
game: changchun
id: jilin-bird-not-wild
title: {en: The bird fills no chow, zh: 小鸡不能顶顺子里的牌}
position: {hand: 345m 46p 678s 22s whirlwind 9m9p9s, tile: 1s, ready: yes}
ask: wins
answer: no
rule: changchun.shape
---
game: changchun
id: jilin-bird-robbed
title: {en: A flying bird is robbed, zh: 飞蛋的小鸡被抢碰}
story: {en: The player opposite is adding a bird to an egg., zh: 对家正往蛋上补一只小鸡。}
position: {hand: 23578m 3468p 1167s, tile: 1s, by: robbed, from: 3}
ask: may pung
answer: yes
rule: changchun.rob
