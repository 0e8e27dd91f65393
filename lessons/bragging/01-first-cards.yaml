# The Chinese is model-translated.
lesson: bragging-first-cards
game: bragging
title:
  en: The deal and the first cards
  zh: 发牌和第一手
teaches: [bragging.deal, bragging.lead, bragging.bluff]
steps:
  - say:
      en: >-
        To set up, take out the jokers, shuffle, and deal every card, one at a time. It does not matter if some
        players get one more. Up to five players share out one deck; six or more use two.

        Seats are numbered in playing order. The suits (diamonds, clubs, hearts and spades) matter just once:
        whoever is dealt the 3 of diamonds goes first.
      zh: |-
        开局时拿掉大小王，洗牌，一张一张全部发完，有人多一张也没关系。五人以内分一副牌，六人以上用两副。
        座位按出牌顺序编号。花色（方块、梅花、红桃、黑桃）只有一个用处：拿到方块3的人先出。
  - say:
      en: >-
        When you miss a question, the tutor names the rule. A traditional rule is one that players state. A
        ruling is this tutor's own choice where they are silent, so your table may differ.
      zh: |-
        答错的时候，会告诉你是哪条规则。“传统规矩”是打牌的人讲过的；“裁定”是他们没讲清时本项目作的选择，你那桌可能不一样。
  - quiz: bragging-starter bragging-other-threes bragging-five-players bragging-six-players
  - say:
      en: >-
        Play goes in rounds. The player who starts a round leads (领出 lǐngchū): they lay one, two or
        three cards face down and say what rank they are, such as "two 8s". That is their claim. The
        leader has to lay something, and cannot pass (过 guò), that is, sit the turn out.
      zh: |-
        牌是一轮一轮打的。每轮第一个出牌的人叫领出：扣着出一到三张，同时报出点数，比如“两张8”。领出的人必须出牌，不能说“过”。
  - quiz: bragging-lead-three bragging-lead-four bragging-lead-pass
  - say:
      en: >-
        A false claim is a bluff (吹牛 chuīniú), and you may claim a rank that you do not hold at all: a 2 and
        a 9 can be "two aces". You cannot lie about how many cards you lay, and they must come from your hand.
      zh: |-
        报假的就是吹牛，手里根本没有的点数也能报：出一张2和一张9，照样可以报“两张A”。不过张数不能说谎，出的牌当然也得是手里有的。
  - quiz: bragging-bluff-absent-rank bragging-bluff-one-short
  - drill: lead deal
  - say:
      en: |-
        A Chinese table claims in three words: how many, 个 (ge), and the rank. "Two 5s" is 两个五 (liǎng ge wǔ). Many say 张 (zhāng), the word for counting cards, in place of 个 (ge). Two cards are 两 (liǎng); otherwise the numbers are these:
        1 一 yī, 2 二 èr, 3 三 sān, 4 四 sì, 5 五 wǔ,
        6 六 liù, 7 七 qī, 8 八 bā, 9 九 jiǔ, 10 十 shí.
      zh: |-
        牌桌上报牌，先说张数，再说点数。“两张5”常说成“两个五”。
  - quiz: bragging-call-two-eights bragging-call-three-fours bragging-call-one-ten bragging-call-say-two-threes
  - quiz: bragging-word-lead bragging-custom-uneven-deal
  - play: bragging-play-leading
