format: 2
title: {en: The tutor's own defaults, zh: 本程序的默认规则}
house: {bragging: {}, sichuan: {}, changchun: {}}
