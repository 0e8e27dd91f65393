// One question on the screen. Every choice was marked by the engine when the page was written.

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function copyOf(parent) {
  return [...parent.childNodes].map((child) => child.cloneNode(true));
}

function label(name) {
  return element("span", "", ...copyOf(document.getElementById("labels").content.querySelector(`[data-label=${name}]`)));
}

function button(className, content, onTap) {
  const made = element("button", className, content);
  made.addEventListener("click", onTap);
  return made;
}

function isQuestion(step) {
  return step.querySelector(".choices") !== null;
}

// A link to a rule becomes its text, folded, so that the reader keeps their place.
function withRulesFolded(nodes) {
  const holder = element("div", "", ...nodes);
  const cited = new Set();
  for (const link of holder.querySelectorAll("a.rule")) {
    const [, ...text] = copyOf(document.querySelector(link.hash));
    link.replaceWith(cited.has(link.hash) ? "" : element("details", "rule", element("summary", "", ...copyOf(link)), ...text));
    cited.add(link.hash);
  }
  return holder;
}

class Question {
  // It works on a copy of the step, so that the page as it was written is still there to be printed.
  constructor(step, onAnswer) {
    this.step = step;
    this.shown = element("div", "step", ...copyOf(step));
    const list = this.shown.querySelector(".choices");
    this.options = [...step.querySelector(".choices").children];
    this.allThatApply = list.classList.contains("all");
    this.buttons = this.options.map((option, at) => {
      const words = copyOf(option).filter((node) => !node.hidden);
      const made = button("", element("span", "", ...words), () => this.tap(at, onAnswer));
      made.setAttribute("aria-pressed", "false");
      return made;
    });
    list.replaceWith(element("div", list.className, ...this.buttons));
    this.shown.querySelector("details").remove();
  }

  get chosen() {
    return this.buttons.flatMap((each, at) => (each.getAttribute("aria-pressed") === "true" ? [at] : []));
  }

  tap(at, onAnswer) {
    this.buttons[at].setAttribute("aria-pressed", String(!this.chosen.includes(at)));
    if (!this.allThatApply) onAnswer();
  }

  isRightAt(at) {
    return this.options[at].hasAttribute("data-right");
  }

  isRight(chosen) {
    if (!this.allThatApply) return this.isRightAt(chosen[0]);
    return this.options.every((_, at) => chosen.includes(at) === this.isRightAt(at));
  }

  // The rule that a wrong answer goes against.
  ruleMissed(chosen) {
    return this.options[chosen[0]]?.dataset.rule ?? this.step.dataset.rule ?? null;
  }

  // Words as well as colour tell a right choice that was made from one that was missed.
  markAt(at, chosen) {
    if (chosen.includes(at)) return this.isRightAt(at) ? "chosen-right" : "chosen-wrong";
    if (!this.isRightAt(at) || this.isRight(chosen)) return null;
    return this.allThatApply ? "missed" : "is-right";
  }

  // Marks the choices, and returns the explanation.
  mark(chosen) {
    this.buttons.forEach((each, at) => {
      const mark = this.markAt(at, chosen);
      each.disabled = true;
      each.setAttribute("aria-pressed", String(chosen.includes(at)));
      if (mark) {
        each.className = mark;
        each.append(element("small", "", label(mark)));
      }
    });
    const verdict = this.isRight(chosen) ? "right" : "wrong";
    const remarks = chosen.flatMap((at) => [...this.options[at].querySelectorAll("[hidden]")].flatMap(copyOf));
    const [, answer, ...why] = copyOf(this.step.querySelector("details"));
    return withRulesFolded([element("h3", verdict, label(verdict)), answer, ...remarks, ...why]);
  }
}
