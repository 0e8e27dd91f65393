// The line that is pasted into a chat. tutor/content/chat_lines.py reads it, and says what it holds.
"use strict";

function asField(text) {
  const shown = text.normalize("NFKC").replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  return shown.replace(/\|/g, "/").replace(/#/g, "").replace(/rules-tutor\s*:/gi, "rules-tutor").trim();
}

function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}

function chatLine(fields) {
  const clean = fields.map(asField);
  return `rules-tutor: ${clean.join(" | ")} | #${crc32(clean.join("|").replace(/\s/g, ""))}`;
}

// Whether it was copied. A page that is opened from a file may not use the newer clipboard.
function copyFrom(box) {
  box.focus();
  box.setSelectionRange(0, box.value.length);
  return document.execCommand("copy");
}
