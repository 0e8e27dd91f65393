"""The HTML round every page. A page is one file, fits a phone, and loads nothing."""

import base64
import hashlib
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from engines.text.languages import language


def asset(*path: str) -> str:
    """A style sheet or a script, by its place in this package."""
    return files("tutor.pages").joinpath("/".join(path)).read_text("utf-8")


def _policy(script: str) -> str:
    """The browser is told to load nothing, and to run no script but the page's own."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    allowed = f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    return f'<meta http-equiv="Content-Security-Policy" content="{allowed}">'


def document(title: str, parts: Iterable[str], style: str, script: str = "") -> str:
    for_phones = '<meta name="viewport" content="width=device-width, initial-scale=1">'
    head = f'<meta charset="utf-8">{for_phones}{_policy(script)}<title>{escape(title)}</title><style>{style}</style>'
    start = f'<html lang="{language()}"><head>{head}</head><body><h1>{escape(title)}</h1>'
    end = f"<script>{script}</script></body></html>\n" if script else "</body></html>\n"
    return "\n".join(["<!DOCTYPE html>", start, *parts, end])
