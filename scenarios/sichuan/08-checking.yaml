# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-check-owed
title: {en: "An Axe has passed, and a 9 arrives", zh: 斧头过去了，偷到一张九}
position: {hand: 2-2 2-5 4-6, passed: 5-6 4-4, stolen: 3-6}
ask: must check
answer: yes
rule: sichuan.check
---
game: sichuan
id: sichuan-check-same-side
title: {en: Another 8 is no partner, zh: 过去的是八，不是配它的牌}
position: {hand: 1-3 4-5 2-3, passed: 2-6, stolen: 3-5}
ask: may check
answer: no
rule: sichuan.check
---
game: sichuan
id: sichuan-check-tied
title: {en: It arrives tied, zh: 一来就配上了}
position: {hand: 4-4 3-4 5-5, passed: 3-5, stolen: 6-6}
ask: moves
answer: [keep]
rule: sichuan.check
---
game: sichuan
id: sichuan-checked-first
title: {en: The checked 9 eats first, zh: 扣着的九先吃}
position: {hand: 4-5 1-4, checked: 3-6, offered: 5-6}
ask: may eat 4-5
answer: no
rule: sichuan.checked-card
---
game: sichuan
id: sichuan-checked-stays
title: {en: Another spare card must go instead, zh: 得打别的单张}
position: {hand: 2-5 1-3 2-4, checked: 4-4}
ask: may discard 4-4
answer: no
rule: sichuan.checked-card
---
game: sichuan
id: sichuan-checked-all
title: {en: Nothing else is spare, zh: 没有别的单张了}
position: {hand: 4-6 5-5, checked: 1-1 2-2}
ask: may discard 1-1
answer: yes
rule: sichuan.checked-card
---
game: sichuan
id: sichuan-foul-win
title: {en: Even a win is a foul, zh: 胡了也算犯规}
position: {hand: 2-6 1-4 2-3, passed: 1-1, unchecked: yes, offered: 6-6}
ask: wins
answer: no
rule: sichuan.check-foul
---
game: sichuan
id: sichuan-foul-avoided
title: {en: Checked in time, zh: 及时扣了就没事}
position: {hand: 3-3 4-6, checked: 5-6, passed: 4-5, unchecked: no, offered: 3-6}
ask: may eat
answer: yes
rule: sichuan.check-foul
---
game: sichuan
format: 2
id: sichuan-call-kou
tags: calls
question:
  en: "Someone says 扣 (kòu). What are they doing?"
  zh: 有人说“扣”。这是要做什么？
choices:
  - {en: laying a card just stolen face down, zh: 把刚偷来的牌背面朝上放在面前}
  - {en: laying three cards from their hand face down, zh: 把手里三张牌扣着摆下}
  - {en: leaving the offered card, zh: 不要来牌}
  - {en: turning up the top card of the stock for everyone, zh: 从底牌亮一张给全桌要}
answer: laying a card just stolen face down
note:
  en: 扣 is to check. It shows that the card came after its partner had passed.
  zh: 扣牌是为了表明：配它的牌过去的时候，这张牌还没来。
