// Count a hand. The cards are kept here, so that quick taps all count, and the board counts them.
"use strict";

const GAP = "-";
const page = document.getElementById("page");
const read = () => page.querySelector("[data-slots]").dataset.slots.trim().split(" ");
let slots = read();
let isACrib = new URLSearchParams(location.search).has("crib");
let latest = 0;

async function show() {
  const number = ++latest;
  const address = `count?cards=${slots.join("+")}${isACrib ? "&crib" : ""}`;
  let trouble = "";
  try {
    const answer = await fetch(address);
    if (!answer.ok) throw new Error(answer.statusText);
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (number !== latest) return;
    page.replaceChildren(...fresh.getElementById("page").childNodes);
    document.getElementById("said").textContent = page.querySelector("[data-said]").textContent;
    history.replaceState(null, "", address);
  } catch (error) {
    if (number !== latest) return;
    trouble = "The device cannot be reached, so that card was not counted.";
  }
  slots = read();
  isACrib = page.querySelector("[data-crib='1']").getAttribute("aria-pressed") === "true";
  document.getElementById("link").textContent = trouble;
}

page.addEventListener("click", event => {
  const { card, clear, crib } = event.target.closest("button")?.dataset ?? {};
  if (card) {
    const place = slots.indexOf(slots.includes(card) ? card : GAP);
    if (place >= 0) slots[place] = slots[place] === card ? GAP : card;
  } else if (clear) {
    slots = slots.map((old, place) => (clear === "hand" && place === slots.length - 1 ? old : GAP));
    isACrib = false;
  } else if (crib !== undefined) {
    isACrib = Boolean(crib);
  } else {
    return;
  }
  show();
});
