"""Where this tutor came from, as a git URL that may be published and that another computer could install from."""

import json
import re
from pathlib import Path
from urllib.parse import quote, urlsplit

from tutor.content.packs.git import origin_of

_CHECKOUT = Path(__file__).resolve().parents[3]
# A host that is logged in to as `git` serves the same path over HTTPS, for which no key is needed.
_FORGE_OVER_SSH = re.compile(r"(?:ssh://git@([\w.-]+)/|git@([\w.-]+):)(\w.*)")
_HOST = re.compile(r"([a-z0-9-]+\.)+(?!(local|localhost|localdomain|lan|home|internal)$)[a-z]+")
_REVISION = re.compile(r"[\w./-]+", re.ASCII)


def published_url(url: str) -> str | None:
    """The URL with no user, password or query. None for a path, or a host that only its own network knows."""
    forge = _FORGE_OVER_SSH.fullmatch(url)
    if forge:
        url = f"https://{forge[1] or forge[2]}/{forge[3]}"
    try:
        parts = urlsplit(url)
        port = f":{parts.port}" if parts.port else ""
    except ValueError:
        return None
    # An @ in the path is the end of a password that holds a slash.
    if parts.scheme not in ("http", "https") or not _HOST.fullmatch(parts.hostname or "") or "@" in parts.path:
        return None
    return f"{parts.scheme}://{parts.hostname}{port}{quote(parts.path, safe='/%', errors='replace')}"


def _installed_from() -> tuple[str, str]:
    """The git URL that pip was given, or the origin of the folder that it was; and any branch or tag asked for."""
    from importlib import metadata
    from urllib.request import url2pathname

    try:
        record = json.loads(metadata.distribution("rules-tutor").read_text("direct_url.json") or "{}")
    except (metadata.PackageNotFoundError, ValueError):
        return "", ""
    url = record.get("url", "")
    if url.startswith("file:"):
        return origin_of(url2pathname(urlsplit(url).path)), ""
    control = record.get("vcs_info", {})
    if control.get("vcs") != "git":
        return "", ""
    return url, control.get("requested_revision", "")


def own_source() -> str | None:
    origin = origin_of(str(_CHECKOUT))
    if origin:
        return published_url(origin)
    address, revision = _installed_from()
    url = published_url(address)
    return f"{url}@{revision}" if url and _REVISION.fullmatch(revision) else url
