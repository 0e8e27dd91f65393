"""A saved chat or e-mail, and the tutor's lines in it."""

import email
import re
from collections.abc import Iterator

from tutor.content.chat_lines import ChatLine, chat_lines_in
from tutor.content.limits import PACK_BYTES
from tutor.content.syntax.decoding import read_text, text_from

_BEGINS_AS_MAIL = re.compile(r"From \S|[\w-]+: ")
_PACKED = re.compile(r"^Content-Transfer-Encoding: *(?:base64|quoted-printable)", re.IGNORECASE | re.MULTILINE)
_NEXT_MAIL = re.compile(r"^(?=From \S.*\n[\w-]+: )", re.MULTILINE)


def lines_in_chat(file: str) -> Iterator[ChatLine]:
    """Raises `Fault` for a file that cannot be read. What an e-mail has packed is placed at the e-mail's first line."""
    text = read_text(file, PACK_BYTES)
    if not _BEGINS_AS_MAIL.match(text):
        yield from chat_lines_in(text)
        return
    first_line = 1
    for mail in _NEXT_MAIL.split(text):
        unpacked = _unpacked(mail) if _PACKED.search(mail) else None
        for found in chat_lines_in(unpacked or mail):
            yield found._replace(line=first_line if unpacked else first_line + found.line - 1)
        first_line += mail.count("\n")


def _unpacked(mail: str) -> str | None:
    """None for a text that only speaks of e-mail."""
    message = email.message_from_bytes(mail.encode())
    if not message.is_multipart() and "Content-Transfer-Encoding" not in message:
        return None
    bodies = [part.get_payload(decode=True) for part in message.walk() if part.get_content_maintype() == "text"]
    texts = [text_from(body) or body.decode(errors="replace") for body in bodies if isinstance(body, bytes)]
    return "\n".join(texts).replace("\r\n", "\n")
