game: toy
id: toy-no-passing
position: {hand: 2 7, offered: 5}
ask: may pass
answer: no
rule: toy.duty
---
game: toy
id: toy-moves
position: {hand: 2 7 9, offered: 5}
ask: moves
answer: [play 7, play 9]
rule: toy.beat
