"""What any sheet must be on a phone."""

import re

_SIZES = """() => [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest("svg") && element.checkVisibility())
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .map((element) => [element.tagName, parseFloat(getComputedStyle(element).fontSize)])"""


def assert_reads_well(phone):
    sizes = phone.page.evaluate(_SIZES)
    assert min(size for _, size in sizes) >= 11
    assert {size for tag, size in sizes if tag in ("P", "LI", "TD", "LABEL")} == {16}
    assert phone.page.evaluate("document.documentElement.scrollWidth") == phone.width
    assert not re.search(r"`|\btutor [a-z]|--[a-z]", phone.text)
    assert not phone.errors and all(url.startswith("file:") for url in phone.requests)
