// A page that can write. The board draws it, and this sends each tap once, or says that it did not.
"use strict";

const SILENCE = 10000; // The board sends something at least every four seconds.
const PATIENCE = 11000; // By then the board has dropped a tap, or the device has answered it.
const GRACE = 1000; // A break that is shorter than this is not mentioned, unless a tap meets it.
const RETRY = 1000;
const BOUNCE = 350; // A second tap on one spot within this time is a slip of the thumb.
const NEAR = 30;
const LEAST_TYPE = 11;
const LOST = "No connection. Nothing can be entered until it is back.";
const UNSURE = "The connection broke. Look at the score before you enter that again.";
const REFUSALS = {
  404: "This code has ended. To go on, scan the new one on the device.",
  503: "This code is open on too many phones. Close it on one of them.",
};

const page = document.getElementById("page");
const link = document.getElementById("link");
const phone = ownName();
const parts = []; // This is the HTML that each part of the page was last given.
let stream, timer, warning, isLive, hasEnded, warnedOf = "";
let shown = null; // This is the update that is on show.
let held = null; // One that comes while a finger is down waits, so that no key changes under it.
let isDown = false;
let clock = 0; // The board's clock is this many seconds ahead of ours.
let taps = 0;
let waiting = [];
let last = { at: -Infinity, x: 0, y: 0 };

// It lasts as long as the tab, so that a reload finds what was half typed.
function ownName() {
  const made = [...crypto.getRandomValues(new Uint32Array(3))].map(n => n.toString(16)).join("_");
  try {
    return (sessionStorage.phone ||= made);
  } catch (refusal) {
    return made;
  }
}

// Drawing.

function receive(update) {
  const newest = held ?? shown;
  if (!update.html || (newest && update.serial < newest.serial && !update.has_ended)) return;
  held = update;
  if (!isDown) draw();
}

function draw() {
  if (!held) return;
  const fresh = document.createElement("template");
  const typed = document.getElementById("text");
  const focused = document.activeElement;
  fresh.innerHTML = held.html;
  [shown, held] = [held, null];
  [...fresh.content.children].forEach((part, place) => {
    const old = page.children[place];
    if (parts[place] === part.outerHTML) return;
    parts[place] = part.outerHTML;
    const scrolled = old?.scrollTop ?? 0;
    const isTheSameList = old?.querySelector("button")?.dataset.key === part.querySelector("button")?.dataset.key;
    if (old) old.replaceWith(part);
    else page.append(part);
    if (isTheSameList) part.scrollTop = scrolled;
  });
  const field = document.getElementById("text");
  if (field && typed && field !== typed) field.replaceWith(typed);
  if (!focused.isConnected || focused === typed) {
    (focused === typed ? typed : page.querySelector(`[data-key="${focused.dataset.key}"]`))?.focus();
  }
  fit();
  const words = [...page.querySelectorAll("[data-said]")].map(part => part.textContent).join(" ");
  const said = document.getElementById("said");
  if (said.textContent !== words) said.textContent = words;
}

// The scores and the news stay in sight, and a name shrinks before it breaks inside a word.
function fit() {
  const upper = page.querySelector(".upper");
  const isCut = selector => {
    const part = upper.querySelector(selector);
    return part && part.offsetTop + part.offsetHeight > upper.clientHeight;
  };
  const lower = page.querySelector(".lower");
  const isShort = () => isCut(".news") || lower.scrollHeight > lower.clientHeight + 1;
  page.className = "";
  if (upper?.querySelector(".plates")) {
    page.classList.toggle("snug", Boolean(isCut(".pegboard")));
    for (const squeeze of ["tight", "bare"]) if (isShort()) page.classList.add(squeeze);
  }
  for (const words of page.querySelectorAll(".key:not(.figure) b, .plate h2")) {
    const isTooWide = () => words.scrollWidth > words.clientWidth;
    words.style.fontSize = "";
    words.classList.add("whole");
    let size = parseFloat(getComputedStyle(words).fontSize);
    while (isTooWide() && size > LEAST_TYPE) words.style.fontSize = `${--size}px`;
    words.classList.toggle("whole", !isTooWide());
  }
  paintPhoto();
}

function say(words) {
  if (link.textContent !== words) {
    link.textContent = words;
    fit();
  }
  document.body.classList.toggle("lost", !isLive && Boolean(words));
}

// The connection.

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function hangUp() {
  clearTimeout(timer);
  stream?.close();
  isLive = false;
  waiting = [];
}

function connect() {
  hangUp();
  if (!hasEnded) warning ||= setTimeout(() => say(warnedOf || LOST), GRACE);
  stream = new EventSource(`events?phone=${phone}`);
  stream.onmessage = event => {
    const update = JSON.parse(event.data);
    if (!isLive) shown = held = null; // A board that has started again counts from nothing.
    isLive = true;
    clearTimeout(warning);
    warning = null;
    say(warnedOf);
    clock = update.now - performance.now() / 1000;
    after(SILENCE, connect);
    if (setClock(update.seconds_left)) fit();
    hasEnded = update.has_ended;
    if (hasEnded) askWhy(); // The night may yet be reopened.
    receive(update);
  };
  stream.onerror = () => (isLive ? connect() : askWhy());
  after(SILENCE, connect);
}

// A stream does not tell why it was refused, but a plain request does.
async function askWhy() {
  hangUp();
  after(SILENCE, connect);
  const answer = await fetch(`events?phone=${phone}`, { method: "HEAD" }).catch(() => ({}));
  if (isLive || document.hidden) return;
  if (REFUSALS[answer.status] && !hasEnded) {
    clearTimeout(warning);
    say(REFUSALS[answer.status]);
  }
  after(answer.status === 404 || hasEnded ? SILENCE : RETRY, connect);
}

// Taps. None is kept through a break, so none is ever sent by surprise.

function tap(what) {
  if (hasEnded) return;
  if (!isLive || !shown) return say(link.textContent || LOST);
  say((warnedOf = ""));
  waiting.push({ phone, epoch: shown.epoch, number: ++taps, at: performance.now() / 1000 + clock, ...what });
  if (waiting.length === 1) sendAll(waiting);
}

async function sendAll(queue) {
  document.body.classList.add("busy");
  while (queue === waiting && queue.length) {
    try {
      const answer = await post(queue[0]);
      const found = await answer.json();
      if (!answer.ok) {
        warnedOf = `${found.reason}.`;
        connect();
      } else if (queue === waiting) {
        receive(found);
        if ("text" in queue[0] && !found.html.includes("notice amiss")) document.querySelector("form")?.reset();
      }
    } catch (error) {
      warnedOf = hasEnded ? "" : UNSURE;
      connect();
      say(warnedOf);
    }
    queue.shift();
  }
  document.body.classList.remove("busy");
}

function post(touch) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE);
  // With no referrer at all, some browsers would not say that this is the board's own page.
  const options = { method: "POST", body: JSON.stringify(touch), referrerPolicy: "same-origin" };
  return fetch("tap", { ...options, signal: abort.signal });
}

// photo.js calls these.
const whereToSend = camera => `photo?phone=${phone}&for=${camera}`;
const showRead = found => receive(found.update);

// 11 is typed with two taps on one key, so the figures of a number are never a bounce.
function isABounce(event, key) {
  const now = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const isNear = Math.hypot(now.x - last.x, now.y - last.y) < NEAR;
  if (event.detail && isNear && now.at - last.at < BOUNCE && !key.closest(".typing")) return true;
  last = now;
  return false;
}

function lift() {
  isDown = false;
  draw();
}

page.addEventListener("pointerdown", () => (isDown = true));
document.addEventListener("pointercancel", lift);
// The click comes a moment after the finger lifts, and must find the key that was under it.
document.addEventListener("pointerup", () => setTimeout(lift, 80));
page.addEventListener("click", event => {
  const key = event.target.closest("[data-key]");
  if (key && !isABounce(event, key)) tap({ key: key.dataset.key });
  if (key) lift();
});
page.addEventListener("submit", event => {
  event.preventDefault();
  tap({ text: document.getElementById("text").value });
});

// A phone in a pocket gives up its place, and takes one again as it wakes.
const followVisibility = () => (document.hidden ? hangUp() : connect());
document.addEventListener("visibilitychange", followVisibility);
window.addEventListener("online", followVisibility);
window.addEventListener("offline", () => {
  connect();
  if (!hasEnded) say(LOST);
});
window.addEventListener("pageshow", event => event.persisted && followVisibility());
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
connect();
