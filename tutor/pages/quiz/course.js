// Going through the page a step at a time: the place, the contents, missed questions again, and the result.

// A second tap this soon after the screen has changed was meant for the screen before.
const DOUBLE_TAP_MS = 450;
// The share of the screen's height that an explanation takes, with the pixels of the button under it.
const LEAST_PANEL = 0.33;
const MOST_PANEL = 0.5;
const BUTTON_ROOM = 68;
const pageName = document.querySelector("main").dataset.name;
const parts = [...document.querySelectorAll(".part")].map((section, number) => {
  const steps = [...section.querySelectorAll(".step")];
  const title = section.querySelector("h2");
  return { name: section.dataset.name, title, steps, questions: steps.filter(isQuestion), endId: `end ${section.dataset.name} ${number}` };
});
const isCourse = parts.length > 1;
const whole = { name: pageName, questions: parts.flatMap((part) => part.questions), endId: "end" };

const bar = element("div", "bar");
const notKept = element("p", "house", label("not-kept"));
const stage = element("div", "stage");
const panel = element("div", "panel");
const live = element("div", "", bar, notKept, stage, panel);
live.id = "live";
notKept.hidden = true;
panel.setAttribute("aria-live", "polite");
const kept = new Kept(pageName, () => (notKept.hidden = false));
let changedAt = -Infinity;

live.addEventListener(
  "click",
  (event) => {
    // A key is never pressed twice by accident, and its click has no detail.
    if (event.detail && event.timeStamp - changedAt < DOUBLE_TAP_MS) {
      event.stopPropagation();
      event.preventDefault();
    }
  },
  { capture: true },
);

function setPanel(...content) {
  panel.replaceChildren(...content);
  stage.style.paddingBottom = `${panel.offsetHeight}px`;
  changedAt = performance.now();
}

function show({ id, part, where, onBack }, content, ...actions) {
  if (id) kept.change((state) => (state.at = id));
  const back = button("", label("back"), onBack);
  back.disabled = !onBack;
  const title = part?.title ? element("b", "", ...copyOf(part.title)) : "";
  const contents = isCourse ? button("", label("contents"), showContents) : "";
  bar.replaceChildren(back, element("div", "where", title, where ?? ""), contents);
  stage.replaceChildren(...content);
  setPanel(...actions);
  window.scrollTo(0, 0);
}

// The cards that the question is about or, if those are too many for a small screen, the reader's own.
function cardsToKeepInSight(shown) {
  const all = shown.querySelector(".rows");
  const doFit = all && all.offsetHeight <= innerHeight * (1 - LEAST_PANEL);
  return (doFit ? all : shown.querySelector(".own")) ?? all ?? shown.querySelector("h3");
}

// The explanation lies over the foot of the screen, and takes only the room that the cards leave.
function explain(question, chosen, onward) {
  const next = button("go", label("next"), onward);
  const explanation = element("div", "why", question.mark(chosen));
  const cards = cardsToKeepInSight(question.shown);
  const most = Math.min(Math.max(innerHeight - cards.offsetHeight, innerHeight * LEAST_PANEL), innerHeight * MOST_PANEL);
  explanation.style.maxHeight = `${most - BUTTON_ROOM}px`;
  setPanel(explanation, next);
  next.focus({ preventScroll: true });
  const below = (part) => part.getBoundingClientRect().bottom - panel.getBoundingClientRect().top;
  const toSeeTheChoices = Math.max(below(question.shown.querySelector(".choices")), 0);
  window.scrollBy(0, Math.min(toSeeTheChoices, Math.max(cards.getBoundingClientRect().top, below(cards))));
}

// A large table can push the question off a small screen, which would then look as if it asked nothing.
function pointDownTo(choices) {
  const isInSight = () => choices.firstChild.getBoundingClientRect().bottom <= panel.getBoundingClientRect().top;
  const pointer = button("down", label("down"), () => window.scrollBy(0, choices.getBoundingClientRect().top - innerHeight / 2));
  setPanel(pointer, ...panel.children);
  window.onscroll = () => isInSight() && pointer.remove();
  window.onscroll();
}

function ask(place, step, keep, onward, ...otherActions) {
  const answer = () => {
    const chosen = question.chosen;
    keep({ chosen, isRight: question.isRight(chosen), rule: question.ruleMissed(chosen), time: Date.now() });
    explain(question, chosen, onward);
  };
  const question = new Question(step, answer);
  question.shown.append(...otherActions);
  show(place, [question.shown], ...(question.allThatApply ? [button("go", label("check"), answer)] : []));
  pointDownTo(question.shown.querySelector(".choices"));
  return question;
}

function showStep(part, at) {
  const step = part.steps[at];
  if (!step) return askAgain(part, missedIn(part));
  const before = parts[parts.indexOf(part) - 1];
  const onBack = at ? () => showStep(part, at - 1) : before && (() => showEnd(before));
  const place = { id: step.id, part, where: `${at + 1} / ${part.steps.length}`, onBack };
  const onward = () => showStep(part, at + 1);
  if (!isQuestion(step)) return show(place, [element("div", "step", ...copyOf(step))], button("go", label("next"), onward));
  const keepFirst = (answer) => kept.change((state) => (state.answers[step.id] ??= answer));
  const question = ask(place, step, keepFirst, onward);
  if (kept.answerTo(step)) explain(question, kept.answerTo(step).chosen, onward);
}

function missedIn(part) {
  return part.questions.filter((step) => kept.answerTo(step) && !kept.answerTo(step).isRight && !kept.answerTo(step).isMended);
}

// Until each is answered rightly, or skipped. Only the first try counts in the score.
function askAgain(part, [step, ...rest]) {
  if (!step) return showEnd(part);
  const place = { id: `again ${part.endId}`, part, where: label("once-more"), onBack: () => showStep(part, part.steps.length - 1) };
  const keep = (answer) =>
    kept.change((state) => (state.answers[step.id] = { ...answer, ...state.answers[step.id], isMended: answer.isRight }));
  const onward = () => askAgain(part, kept.answerTo(step).isMended ? rest : [...rest, step]);
  ask(place, step, keep, onward, button("", label("skip"), () => askAgain(part, rest)));
}

function answersIn(part) {
  return part.questions.map((step) => kept.answerTo(step)).filter(Boolean);
}

function scoreOf(part) {
  return `${answersIn(part).filter((answer) => answer.isRight).length}/${part.questions.length}`;
}

function resultLine(part) {
  const answers = answersIn(part);
  const missed = new Set(answers.filter((answer) => !answer.isRight && answer.rule).map((answer) => answer.rule));
  const time = new Date(Math.max(...answers.map((answer) => answer.time))).toISOString().replace(/\.\d+Z/, "Z");
  return chatLine(["result", kept.name, part.name, scoreOf(part), [...missed].join(" ") || "-", time]);
}

function sendBack(part) {
  const name = Object.assign(element("input"), { value: kept.name, maxLength: 40, autocomplete: "name" });
  const line = Object.assign(element("textarea"), { readOnly: true, rows: 5 });
  const said = element("p", "notes");
  const copy = button("", label("copy"), () => said.replaceChildren(label(copyFrom(line) ? "copied" : "copy-by-hand")));
  const update = () => {
    const hasName = asField(kept.name) !== "";
    line.hidden = copy.hidden = !hasName;
    line.value = hasName ? resultLine(part) : "";
    said.replaceChildren(label(hasName ? "send" : "needs-name"));
  };
  name.addEventListener("input", () => {
    kept.keepName(name.value);
    update();
  });
  update();
  return element("div", "send", element("label", "", label("name"), name), said, line, copy);
}

function startAgain(part) {
  if (!confirm(label("again-sure").textContent)) return;
  kept.change((state) => part.questions.forEach((step) => delete state.answers[step.id]));
  showStep(part === whole ? parts[0] : part, 0);
}

function showEnd(part) {
  const unanswered = part.questions.length - answersIn(part).length;
  const content = part === whole ? [element("h2", "", label("whole-course"))] : [];
  if (part.questions.length) content.push(element("p", "", label("score")), element("p", "score", scoreOf(part)));
  if (unanswered) content.push(element("p", "", label("unanswered"), ` ${unanswered}`));
  if (answersIn(part).length) content.push(sendBack(part));
  content.push(button("", label("again"), () => startAgain(part)));
  const following = parts[parts.indexOf(part) + 1];
  const onward = () => (following ? showStep(following, 0) : showEnd(whole));
  const onBack = () => (part === whole ? showEnd(parts[parts.length - 1]) : showStep(part, Math.max(part.steps.length - 1, 0)));
  show({ id: part.endId, part, onBack }, content, ...(isCourse && part !== whole ? [button("go", label("next"), onward)] : []));
}

// A lesson that was begun opens at its first question that is not answered.
function openLesson(part) {
  const unanswered = part.steps.findIndex((step) => isQuestion(step) && !kept.answerTo(step));
  showStep(part, answersIn(part).length ? Math.max(unanswered, 0) : 0);
}

function showContents() {
  const entry = (title, part, onTap) =>
    button("entry", element("span", "", title, element("small", "", answersIn(part).length ? scoreOf(part) : label("not-begun"))), onTap);
  const entries = parts.map((part) => entry(element("span", "", ...copyOf(part.title)), part, () => openLesson(part)));
  const heading = element("h2", "", document.title);
  const onBack = kept.state.at ? goOn : null;
  show({ onBack }, [heading, ...entries, entry(label("whole-course"), whole, () => showEnd(whole))]);
}

function goOn() {
  const id = kept.state.at;
  if (id === whole.endId) return showEnd(whole);
  for (const part of parts) {
    const at = part.steps.findIndex((step) => step.id === id);
    if (at >= 0) return showStep(part, at);
    if (id === part.endId) return showEnd(part);
    if (id === `again ${part.endId}`) return askAgain(part, missedIn(part));
  }
  return isCourse ? showContents() : showStep(parts[0], 0);
}

// On paper the key has the explanations too. They are written once, under their questions.
function fillTheKey() {
  document.querySelectorAll("#key > ol > li").forEach((entry, at) => {
    const [, , ...why] = copyOf(whole.questions[at].querySelector("details"));
    entry.append(...why);
  });
}

document.querySelector("h1").after(live);
document.body.classList.add("live", isCourse ? "course" : "quiz");
fillTheKey();
goOn();
changedAt = -Infinity;
