# The Chinese is model-translated.
lesson: changchun-treasure
game: changchun
title:
  en: The treasure
  zh: 宝
teaches: [changchun.treasure, changchun.treasure-match, changchun.treasure-change]
steps:
  - say:
      en: >-
        Declaring has a reward. On your next turn, before drawing, you look at the treasure (宝 bǎo): one
        tile near the back of the wall, chosen with a die by the first player to look. Only ready
        players know it.

        If you later draw a tile of that kind, you win, as though it were your best wait. It must be
        your own draw: a discarded one does nothing.
      zh: |-
        报听有好处。下一次轮到你时，摸牌之前先看宝：牌墙尾部的一张牌，由第一个看的人掷骰子决定。只有报听的人知道它是什么。
        之后你摸到同样的牌就能胡，当作你听的牌里最大的那张。必须是自己摸到的，别人打的不算。
  - quiz: changchun-treasure-drawn changchun-treasure-discarded
  - say:
      en: >-
        Best of all, the treasure may turn out to be one of your waits. That is a treasure match (对宝
        duìbǎo), and you win the moment that you look.
      zh: |-
        最好的情况是宝正好就是你听的牌。这叫对宝，看到的那一刻就胡了。
  - say:
      en: >-
        At the table, drawing the treasure (摸宝 mōbǎo) is also called 搂宝 lōubǎo, and a treasure that is your
        wait (对宝 duìbǎo) is also called 冲宝 chōngbǎo.
      zh: |-
        牌桌上，摸宝也叫“搂宝”，对宝也叫“冲宝”。
  - quiz: changchun-match-yes changchun-match-no-terminal
  - say:
      en: >-
        If the treasure's other three copies are all face up, in discards or in laid sets, nobody can
        draw one. The next ready player to have a turn must change it (换宝 huànbǎo): put it back, and
        roll for another.
      zh: |-
        宝的另外三张如果都亮在了桌上（打出的或亮出的都算），就没人摸得到了。下一个轮到的报听者必须换宝：把它放回去，重新掷骰子。
    typing:
      en: Type change the treasure.
      zh: 输入“换宝”。
  - quiz: changchun-change-two changchun-change-own-pung
  - drill: treasure treasure-match
  - quiz: changchun-call-loubao changchun-call-chongbao changchun-custom-treasure-secret
  - play: changchun-play-treasure
  - play: changchun-play-treasure-change
