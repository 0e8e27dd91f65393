"""Remake the parts of docs/ that come from the product: python -m scripts.build_docs"""

import json
from pathlib import Path

from engines import all_games
from engines.text.catalogue import say
from engines.text.languages import section
from scripts.table_picture import table_picture
from tutor.content.schema import schema
from tutor.content.wording.phrases import game_name, rule_ruling, rule_text

DOCS = Path(__file__).parent.parent / "docs"
_MADE = "<!-- Made by scripts/build_docs.py from the rulebook. -->"


def house_rules() -> str:
    lines = [
        _MADE, "", "# House rules and rulings", "",
        "[Tables](tables.md) says how to set house rules, name a set of them, and work out your own.",
        "",
        "## Where the rules come from",
        "",
        "Each game rests on one informal account written by a player, read in machine translation from Chinese.",
        "A *traditional* rule is stated there. A *ruling* is this project's choice where the account is silent or",
        "unclear. The Changchun account lacks its first rule, so three suits, the words used at the table and most",
        "house rules come from the published rules of Jilin mahjong apps. No player has reviewed any of it.",
    ]  # fmt: skip
    for game in all_games():
        lines += ["", f"## {game_name(game.id)}", ""]
        lines += ["| house rule | in Chinese | default | meaning |", "|---|---|---|---|"]
        lines += [
            f"| `{name}` | {_in_chinese('house-rule', name)} | `{option.choices[0]}` "
            f"| {say(f'rule.house.{game.id}.{name}')} |"
            for name, option in game.options.items()
        ]
        lines += ["", "| rule | ruling |", "|---|---|"]
        for rule in game.rules:
            if rule.basis == "traditional":
                continue
            ruling = rule_ruling(game, rule, game.default_house) or rule_text(game, rule, game.default_house)
            lines.append(f"| `{rule.id}` | {ruling} |")
    return "\n".join(lines) + "\n"


def fields() -> str:
    lines = [
        _MADE,
        "",
        "# Fields, moves and questions",
        "",
        "A field is a key under `position:`, or an option such as `--offered`.",
    ]
    for game in all_games():
        lines += ["", f"## {game_name(game.id)}", "", "| field | in Chinese | meaning |", "|---|---|---|"]
        for name in (field.name for field in game.fields):
            lines.append(f"| `{name}` | {_in_chinese('field', name)} | {say(f'help.field.{game.id}.{name}')} |")
        verbs = ", ".join(f"`{verb}` {section('zh', game.id)[f'verb.{verb}']}" for verb in game.verbs)
        lines += ["", f"Moves: {verbs}.", "", "| question | in Chinese | asks |", "|---|---|---|"]
        for name in game.questions:
            chinese = _in_chinese(f"{game.id}.question", name)
            lines.append(f"| `{name}` | {chinese} | {say(f'{game.id}.ask.{name}')} |")
    return "\n".join(lines) + "\n"


def _in_chinese(kind: str, meaning: str) -> str:
    return str(section("zh", "words")[kind][meaning].split()[0])


def text_pages() -> dict[str, str]:
    return {
        "house-rules.md": house_rules(),
        "fields.md": fields(),
        "screen.svg": table_picture(),
        "tutor.schema.json": json.dumps(schema(), indent=1) + "\n",
    }


if __name__ == "__main__":
    for name, text in text_pages().items():
        (DOCS / name).write_text(text, encoding="utf-8")
