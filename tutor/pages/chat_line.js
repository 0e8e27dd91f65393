// The line that is pasted into a chat. tutor/content/chat_lines.py reads it, and says what it holds.
"use strict";

function asField(text) {
  const spaced = text.normalize("NFKC").replace(/[\t-\r \x85\u1680\u2028\u2029]+/g, " ");
  const kept = spaced.replace(/[\p{Cc}\p{Cf}\p{Cs}#\ufe0e\ufe0f]/gu, "").normalize("NFKC");
  return kept.replace(/\|/g, "/").replace(/ +/g, " ").trim().replace(/rules-[ >]*tutor[ :]*:/gi, "rules-tutor");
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
