"""One printable page for the table, as self-contained HTML."""

from html import escape
from typing import Any

from engines.core.facts import Rule
from engines.core.game import Game
from engines.core.house import HouseRules
from engines.core.verdict import Sheet
from tutor.text.catalogue import language, lookup, say, sentences, tell
from tutor.text.wording import cell_text, differences, game_name, rule_name, rule_ruling, rule_text
from tutor.view.faces import face_of

MARK = "<!DOCTYPE html><!-- rules-tutor sheet -->"
_STYLE = """
@page { margin: 9mm; }
body { font: 7.6pt/1.22 system-ui, "Noto Sans CJK SC", sans-serif;
       color: #000; background: #fff; max-width: 192mm; margin: auto; }
h1 { font-size: 14pt; margin: 0 0 1mm; } h2 { font-size: 9pt; margin: 1.6mm 0 .6mm; break-after: avoid; }
p { margin: 0 0 1mm; break-inside: avoid; } main { columns: 2; column-gap: 5mm; }
.cards { display: flex; flex-wrap: wrap; gap: 1mm 1.6mm; margin: 1.5mm 0; } .group { display: flex; gap: .4mm; }
figure { margin: 0; text-align: center; font-size: 6pt; max-width: 12mm; }
pre { display: inline-block; margin: 0; padding: .4mm; border: .2mm solid; border-radius: .8mm;
      font: 8pt/1.05 "DejaVu Sans Mono", Menlo, Consolas, monospace; }
table { border-collapse: collapse; width: 100%; break-inside: avoid; }
td, th { border-bottom: .1mm solid #999; padding: .2mm 1mm; text-align: left; vertical-align: top; }
td:first-child { white-space: nowrap; } .red { color: #c00; } .green { color: #070; }
.house { border: .3mm solid; padding: 1mm; } footer { font-size: 6.5pt; margin-top: 1mm; }
"""


def _card(game: Game[Any], card: str) -> str:
    face = face_of(game.id, card)
    lines = ("".join(f'<span class="{colour}">{escape(text)}</span>' for text, colour in line) for line in face.lines)
    caption = (
        escape(lookup(f"{game.id}.card.{card}") or "") if face.bottom or lookup(f"{game.id}.legend.{card}") else ""
    )
    return f"<figure><pre>{'<br>'.join(lines)}</pre><figcaption>{caption}</figcaption></figure>"


def _table(game: Game[Any], sheet: Sheet) -> str:
    header = "".join(f"<th>{escape(tell(name, game))}</th>" for name in sheet.header)
    rows = ["".join(f"<td>{escape(cell_text(cell, game))}</td>" for cell in row) for row in sheet.rows]
    body = "".join(f"<tr>{row}</tr>" for row in (header, *rows) if row)
    return f"<h2>{escape(tell(sheet.title, game))}</h2><table>{body}</table>"


def _rule(game: Game[Any], rule: Rule, house: HouseRules) -> str:
    parts = [f"<b>{escape(rule_name(rule.id))}</b>", escape(rule_text(game, rule, house))]
    if rule.basis == "ruling":
        parts.append(f"<i>({escape(say('core.basis.ruling'))})</i>")
    if ruling := rule_ruling(game, rule, house):
        parts.append(f"<i>{escape(say('app.rules.ruling', text=ruling))}</i>")
    return f"<p>{' '.join(parts)}</p>"


def sheet_html(game: Game[Any], house: HouseRules) -> str:
    groups, sheets = game.reference(house)
    cards = "".join(f'<div class="group">{"".join(_card(game, card) for card in group)}</div>' for group in groups)
    own_ways = sentences(list(differences(game, house).values()))
    about = say("app.rules.at-this-table", text=own_ways) if own_ways else say(f"{game.id}.about")
    title = escape(game_name(game.id))
    return "\n".join([
        MARK,
        f'<html lang="{language()}"><head><meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style></head>',
        f'<body><h1>{title}</h1><p class="{"house" if own_ways else "about"}">{escape(about)}</p>',
        f'<div class="cards">{cards}</div><main>',
        *(_table(game, sheet) for sheet in sheets),
        f"<h2>{escape(say('app.rules.title'))}</h2>",
        *(_rule(game, rule, house) for rule in game.rules_played(house)),
        f"</main><footer>{escape(say('app.rules.bases'))}</footer></body></html>\n",
    ])  # fmt: skip
