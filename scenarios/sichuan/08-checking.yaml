# The answers are model-labelled, and checked against the engine. The Chinese is model-translated.
---
game: sichuan
id: sichuan-check-owed
title: {en: "A 5-6 has passed, and a 9 arrives", zh: 5-6 过去了，偷到一张九}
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
  en: 扣 kòu is to check. It shows that the card came after its partner had passed.
  zh: 扣牌是为了表明：配它的牌过去的时候，这张牌还没来。
---
game: sichuan
format: 2
play-through: sichuan-play-check
title: {en: A whole hand with a check, zh: 有扣牌的一整局}
seat: 1
deal:
  1: 1-1 1-2 1-3 1-4 2-4 2-5 3-4 2-6 2-6 3-5 4-4 3-6 3-6 3-6 4-6 6-6
  2: 1-3 1-4 1-4 2-3 3-3 3-3 1-6 1-6 3-5 4-4 4-5 4-5 5-5 6-6 6-6
  3: 1-3 1-3 2-3 2-3 2-4 3-3 2-5 3-4 2-6 3-5 4-5 4-6 5-5 5-6 6-6
  4: 1-1 1-2 2-2 2-2 1-5 1-5 3-4 3-5 4-4 4-5 4-6 4-6 5-5 5-5 5-6
  stock: 5-6 1-5 2-6 2-2
moves:
  - say:
      en: You are the first player, and the opening round begins with you. In this hand, remember each card that passes you.
      zh: 你是头家，开局摆坎从你开始。这一局要记住每一张从你面前过去的牌。
  - ask: 1 conceal 3-6
    rule: set-duty
  - 1 steal 5-6
  - say:
      en: After every steal you decide whether to check the card or keep it in hand.
      zh: 每偷一张，都要决定是扣下还是留在手里。
  - ask: 1 keep
    rule: check
    note: {en: "The 11 is spare, but no 9 has passed you.", zh: 11点是单张，但还没有9点从你面前过去。}
  - 1 discard 2-5
  - 2 flip 1-5
  - say:
      en: You discarded a 7, and nobody took it.
      zh: 你打了一张7点，没人要。
  - ask: 1 pass
    rule: must-eat
    note: {en: "Your 4 is tied, so a 6 has now passed you.", zh: 你的4点是成对的，于是一张6点从你面前过去了。}
  - 3 flip 2-6
  - ask: 1 pung
    rule: set-duty
  - 1 steal 2-2
  - ask: 1 check
    rule: check
    hint: {en: "Is the stolen card spare, and has a partner of it passed you?", zh: 偷来的牌是单张吗？配它的牌过去过吗？}
    note: {en: The check shows the table that this 4 came after the 1-5 had gone., zh: 扣下它，全桌就知道这张4点是1-5过去之后才来的。}
  - pose: may discard 2-2
    rule: checked-card
  - 1 discard 4-6
  - 2 eat 5-5
  - 2 discard 3-3
  - say:
      en: You discarded your 10, and here is another 6. You hold two 4s, the 1-3 and the 2-2.
      zh: 你打了10点，现在又来一张6点。你有两张4点：1-3和2-2。
  - ask: 1 eat 2-2
    rule: checked-card
  - 1 discard 1-4
  - 2 eat 2-3
  - 2 discard 4-5
  - ask: 1 win
    rule: win
  - pose: win-pay
    rule: win
---
game: sichuan
format: 2
play-through: sichuan-play-check-foul
title: {en: "The same deal, with the check forgotten", zh: 同一副牌，这回漏扣}
seat: 1
deal:
  1: 1-1 1-2 1-3 1-4 2-4 2-5 3-4 2-6 2-6 3-5 4-4 3-6 3-6 3-6 4-6 6-6
  2: 1-3 1-4 1-4 2-3 3-3 3-3 1-6 1-6 3-5 4-4 4-5 4-5 5-5 6-6 6-6
  3: 1-3 1-3 2-3 2-3 2-4 3-3 2-5 3-4 2-6 3-5 4-5 4-6 5-5 5-6 6-6
  4: 1-1 1-2 2-2 2-2 1-5 1-5 3-4 3-5 4-4 4-5 4-6 4-6 5-5 5-5 5-6
  stock: 5-6 1-5 2-6 2-2
moves:
  - 1 conceal 3-6
  - 1 steal 5-6
  - 1 discard 2-5
  - 2 flip 1-5
  - 3 flip 2-6
  - 1 pung
  - 1 steal 2-2
  - say:
      en: The same hand has been played again as far as your second steal.
      zh: 同一副牌重打一遍，现在到了你第二次偷牌的时候。
  - pose: may keep
    rule: check
  - say:
      en: This time, suppose that you forget, and put the 2-2 in your hand. Nobody can see anything wrong yet.
      zh: 这一回，假设你忘了扣，把2-2收进了手里。眼下谁也看不出有什么不对。
  - foul: 1 keep
  - 1 discard 4-6
  - 2 eat 5-5
  - 2 discard 3-3
  - say:
      en: The same 6 comes. Everyone saw you pass the 1-5, and nobody has seen you check a card.
      zh: 还是那张6点来了。大家都看见你放过了1-5，却没见你扣过牌。
  - pose: may eat 2-2
    rule: check-foul
  - say:
      en: Suppose that you eat it all the same. To the table, you had a spare 4 all along and refused the 1-5.
      zh: 假设你还是吃了。在别人看来，你早就有单张4点，刚才是有吃不吃。
  - foul: 1 eat 2-2
  - pose: foul-pay
    note: {en: "With the check, these cards won three stakes. Without it, they lose three.", zh: 同样的牌，扣了赢三注，漏扣赔三注。}
