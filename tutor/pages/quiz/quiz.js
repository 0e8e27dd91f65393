// Every choice was marked by the engine when the page was written. This only shows one step at a time, and counts.
"use strict";
const steps = [...document.querySelectorAll(".step"), document.getElementById("score")];
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
const isRight = (button) => button.hasAttribute("data-right");

function show(step) {
  for (const each of steps) each.classList.toggle("current", each === step);
  document.getElementById("right").textContent = document.querySelectorAll(".was-right").length;
  window.scrollTo(0, 0);
}

function mark(step, right) {
  step.classList.add("marked", right ? "was-right" : "was-wrong");
  for (const button of step.querySelectorAll(".choices button")) button.disabled = true;
  step.querySelector(".next").scrollIntoView({ block: "nearest" });
  step.querySelector(".next").focus({ preventScroll: true });
}

function startAgain() {
  for (const step of steps) step.classList.remove("marked", "was-right", "was-wrong");
  for (const button of document.querySelectorAll(".choices button")) {
    button.disabled = false;
    button.setAttribute("aria-pressed", "false");
  }
  show(steps[0]);
}

steps.forEach((step, at) => {
  const buttons = [...step.querySelectorAll(".choices button")];
  const check = step.querySelector(".check");
  for (const button of buttons) {
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", String(!isPressed(button)));
      if (!check) mark(step, isRight(button));
    });
  }
  check?.addEventListener("click", () => mark(step, buttons.every((each) => isPressed(each) === isRight(each))));
  step.querySelector(".next")?.addEventListener("click", () => show(steps[at + 1]));
});
document.getElementById("again").addEventListener("click", startAgain);
document.body.classList.add("live");
startAgain();
