format: 2
title: {en: Changchun without the minimum, zh: 屁胡也能胡的长春麻将}
house:
  changchun: {minimum: no}
