// Count a hand. The cards are kept here, so that quick taps all count, and the board counts them.
"use strict";

const GAP = "-";
const PATIENCE = 10000;
const page = document.getElementById("page");
const read = () => page.querySelector("[data-slots]").dataset.slots.trim().split(" ");
let slots = read();
let isACrib = new URLSearchParams(location.search).has("crib");
let latest = 0;
let checked = ""; // While a photo's cards are on show, this is the board's name for it.

const asked = cards => `cards=${cards.join("+")}${isACrib ? "&crib" : ""}`;
const warn = words => (document.getElementById("link").textContent = words);

function put(parts) {
  const focused = document.activeElement.dataset.key;
  page.replaceChildren(...parts);
  page.querySelector(`[data-key="${focused}"]`)?.focus();
  document.getElementById("said").textContent = page.querySelector("[data-said]").textContent;
}

async function show(address = `count?${asked(slots)}`) {
  const number = ++latest;
  let trouble = "";
  try {
    const answer = await fetch(address);
    if (!answer.ok) throw new Error(answer.statusText);
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (number !== latest) return;
    put(fresh.getElementById("page").childNodes);
    checked = "";
    history.replaceState(null, "", address);
  } catch (error) {
    if (number !== latest) return;
    trouble = "The device cannot be reached, so that card was not counted.";
  }
  warn(trouble);
  if (checked) return;
  slots = read();
  isACrib = page.querySelector("[data-crib='1']").getAttribute("aria-pressed") === "true";
}

// A photo. Its cards are kept by the board, which is told of each tap.

// A starter goes with the photo only if it is waiting for its hand.
function whereToSend() {
  return `count-photo?${asked(!checked && slots.includes(GAP) ? slots : [GAP])}`;
}

function showRead(found) {
  latest++;
  [checked, isACrib] = [found.name, found.is_a_crib];
  put(new DOMParser().parseFromString(found.html, "text/html").body.childNodes);
  warn("");
  paintPhoto();
}

async function tapOnPhoto(key) {
  if (document.body.classList.contains("busy")) return;
  document.body.classList.add("busy");
  const name = checked;
  try {
    const options = { method: "POST", body: JSON.stringify({ name, key }), referrerPolicy: "same-origin" };
    const found = await (await fetch("count-tap", { ...options, signal: AbortSignal.timeout(PATIENCE) })).json();
    if (name !== checked) return;
    if (found.html) showRead({ name, ...found });
    else await show(found.address);
    if (found.reason) warn(`${found.reason}.`);
  } catch (error) {
    warn("The device cannot be reached. Try again in a moment.");
  } finally {
    document.body.classList.remove("busy");
  }
}

page.addEventListener("click", event => {
  const { card, clear, crib, key } = event.target.closest("button")?.dataset ?? {};
  if (key) return tapOnPhoto(key);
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
