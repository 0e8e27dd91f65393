name: jilin
format: 2
title: {en: A Jilin house style, zh: 吉林打法}
author: The rules-tutor contributors
licence: MIT
house:
  terminal-whirlwinds: yes
  wild-bird: yes
