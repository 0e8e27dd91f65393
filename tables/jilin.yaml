format: 2
title: {en: A Jilin house style, zh: 吉林打法}
house:
  changchun: {terminal-whirlwinds: yes, wild-bird: yes}
