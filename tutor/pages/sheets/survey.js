// The survey's answers: kept in the browser, and written as a line. tutor/content/items/survey_lines.py reads that.

const form = document.querySelector("main");
const questions = [...form.querySelectorAll("section")];
const box = document.querySelector("textarea");
const { kind, game, edition } = form.dataset;
const NOT_KNOWN = "?";

const byId = (id) => document.getElementById(id);
const blankOf = (question) => question.querySelector("[type=text]");
const ticksOf = (question) => [...question.querySelectorAll("[type=radio]")];
// A key for each question, so that two tabs cannot undo each other's answers.
const keyOf = (question) => `rules-tutor survey ${game} ${edition} ${question.dataset.number}`;

function answerTo(question) {
  return { tick: ticksOf(question).find((tick) => tick.checked)?.value ?? "", text: blankOf(question)?.value ?? "" };
}

function withStorage(work) {
  try {
    work();
  } catch {
    byId("kept").hidden = true;
    byId("not-kept").hidden = false;
  }
}

function restore(question) {
  const kept = localStorage.getItem(keyOf(question));
  try {
    const { tick, text } = JSON.parse(kept);
    for (const input of ticksOf(question)) input.checked = input.value === tick;
    if (blankOf(question) && typeof text === "string") blankOf(question).value = text;
  } catch {
    // Nothing is kept yet, or not what this page wrote.
  }
}

// A chat may add or drop a space unnoticed, and "1 2" is not "12".
function spelt(text) {
  return text.normalize("NFKC").trim().replace(/[%+|#:*_~`]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`).replace(/\s+/g, "+");
}

function showLine() {
  const answers = questions.map((question) => ({ number: question.dataset.number, ...answerTo(question) }));
  const ticked = answers.filter(({ tick }) => tick && tick !== NOT_KNOWN).map(({ number, tick }) => number + tick);
  const typed = answers.filter(({ text }) => text.trim()).map(({ number, text }) => `${number}=${spelt(text)}`);
  const passedOver = answers.filter(({ tick, text }) => !tick && !text.trim()).map(({ number }) => number);
  const isEmpty = !ticked.length && !typed.length;
  byId("nothing-yet").hidden = !isEmpty;
  byId("ready").hidden = isEmpty;
  byId("passed-over").hidden = !passedOver.length;
  byId("numbers").textContent = passedOver.join(", ");
  byId("copied").hidden = byId("not-copied").hidden = true;
  box.value = isEmpty ? "" : chatLine([kind, game, edition, ticked.join(" ") || "-", ...typed]);
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + 4}px`;
}

form.addEventListener("input", ({ target }) => {
  const question = target.closest("section");
  if (target.type === "text") for (const tick of ticksOf(question)) tick.checked = false;
  else if (blankOf(question)) blankOf(question).value = "";
  withStorage(() => localStorage.setItem(keyOf(question), JSON.stringify(answerTo(question))));
  showLine();
});

byId("copy").addEventListener("click", () => {
  const isCopied = copyFrom(box);
  byId("copied").hidden = !isCopied;
  byId("not-copied").hidden = isCopied;
});

function showWhatIsKept() {
  withStorage(() => questions.forEach(restore));
  showLine();
}

document.documentElement.classList.add("live");
// Some browsers let a page read, and refuse only when it writes.
withStorage(() => localStorage.setItem("rules-tutor survey", "kept"));
showWhatIsKept();
addEventListener("storage", showWhatIsKept);
