// The reader's place, answers and name, in the browser's own storage.

const NAME_KEY = "rules-tutor name";

class Kept {
  // `onLost` is called if the browser will not keep them. They then last until the page is closed.
  constructor(pageName, onLost) {
    this.key = `rules-tutor page ${pageName}`;
    this.onLost = onLost;
    this.state = { at: null, answers: {} };
    this.name = "";
    this.change(() => {});
    this.attempt(() => (this.name = localStorage.getItem(NAME_KEY) ?? ""));
  }

  attempt(work) {
    try {
      work();
    } catch {
      this.isLost = true;
      this.onLost();
    }
  }

  // It is read again first, since the page may be open in another tab too.
  change(edit) {
    if (!this.isLost) this.attempt(() => this.read());
    edit(this.state);
    this.attempt(() => localStorage.setItem(this.key, JSON.stringify(this.state)));
  }

  read() {
    const text = localStorage.getItem(this.key);
    try {
      const { at, answers } = JSON.parse(text);
      const sound = Object.entries(answers).filter(([, answer]) => Array.isArray(answer?.chosen) && answer.time > 0);
      this.state = { at, answers: Object.fromEntries(sound) };
    } catch {
      // Nothing is kept yet, or not what this page wrote.
    }
  }

  answerTo(step) {
    return this.state.answers[step.id];
  }

  keepName(name) {
    this.name = name;
    this.attempt(() => localStorage.setItem(NAME_KEY, name));
  }
}
