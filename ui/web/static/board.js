// Keeps the page up to date. It is written in ES5, for the browsers of older televisions.
(function () {
  "use strict";

  var SILENCE = 10000; // The board sends something at least every four seconds.
  var GRACE = 2000; // A break that is shorter than this is not mentioned.
  var RETRY = 1000;
  var REMEMBERED = "table-companion-name";
  var LOST = "Out of date. The device cannot be reached. Trying again…";
  var REFUSALS = {
    404: "Out of date. The board has a new address: scan the code on the device again.",
    503: "Out of date. The board has as many viewers as it can take. Trying again…"
  };

  var shown = {}; // This is the HTML that each section was last given.
  var stream, probe, timer, warning, fitting;
  var reason = LOST;
  var name = "";

  function byId(id) {
    return document.getElementById(id);
  }

  // The sections.

  function show(id, html) {
    var section = byId(id);
    if (!section) {
      location.reload(); // The board has been upgraded since this page was loaded.
    } else if (shown[id] !== html) {
      var focused = section.contains(document.activeElement) && document.activeElement.id;
      var hallsHeight = id === "round" && byId("hall").offsetHeight;
      section.innerHTML = shown[id] = html;
      // Every point that a hall scores changes its tables, which a television does not show.
      if (!hallsHeight || hallsHeight !== byId("hall").offsetHeight) showSeat();
      if (focused && byId(focused)) byId(focused).focus();
    }
  }

  function showClock(seconds) {
    if (setClock(seconds)) fitSoon();
  }

  // The sections of one update come together, and are fitted once, before they are drawn.
  function fitSoon() {
    cancelAnimationFrame(fitting);
    fitting = requestAnimationFrame(fitToScreen);
  }

  function showSeat() {
    var mine = [].filter.call(byId("seats").children, function (answer) {
      return answer.getAttribute("data-name") === name;
    })[0];
    // A screen reader says this whenever it is set, so it is set only when it has changed.
    var html = mine ? mine.innerHTML : "";
    if (shown.seat !== html) byId("seat").innerHTML = shown.seat = html;
    fitSoon();
    // Setting it needlessly would disturb someone who is choosing from the open list.
    var list = byId("name");
    var wanted = mine ? name : "";
    if (list && list.value !== wanted) list.value = wanted;
  }

  // A private window may refuse to store anything. The name then lasts as long as the page.
  function withStorage(use) {
    try {
      return use(window.localStorage);
    } catch (refusal) {
      return null;
    }
  }

  // The connection.

  function say(words) {
    if (byId("link").textContent === words) return;
    byId("link").textContent = words;
    document.body.className = words ? "stale" : "";
    fitSoon();
  }

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    if (stream) stream.close();
    if (probe) probe.abort();
  }

  function connect() {
    var hasHeard = false;
    hangUp();
    warning = warning || setTimeout(function () { say(reason); }, GRACE);
    stream = new EventSource("events");
    stream.onmessage = function (event) {
      var section = JSON.parse(event.data); // A heartbeat is an empty list.
      hasHeard = true;
      clearTimeout(warning);
      warning = null;
      reason = LOST;
      say("");
      after(SILENCE, connect);
      if (section[0] === "clock") showClock(section[1]);
      else if (section.length) show(section[0], section[1]);
    };
    stream.onerror = function () {
      if (hasHeard) connect();
      else askWhy();
    };
    after(SILENCE, connect);
  }

  // A stream does not tell why it was refused, but a plain request does.
  function askWhy() {
    hangUp();
    probe = new XMLHttpRequest();
    probe.open("HEAD", "events");
    probe.onload = probe.onerror = function () {
      reason = REFUSALS[this.status] || LOST;
      if (REFUSALS[this.status] || byId("link").textContent) say(reason);
      after(this.status === 404 ? SILENCE : RETRY, connect);
    };
    probe.send();
    after(SILENCE, connect);
  }

  // A phone in a pocket gives up its place, and takes one again as it wakes.
  function followVisibility() {
    if (document.hidden) hangUp();
    else connect();
  }

  byId("who").addEventListener("change", function (event) {
    name = event.target.value;
    withStorage(function (storage) { storage.setItem(REMEMBERED, name); });
    showSeat();
  });
  document.addEventListener("visibilitychange", followVisibility);
  window.addEventListener("online", followVisibility);
  window.addEventListener("pageshow", function (event) {
    if (event.persisted) followVisibility();
  });
  name = withStorage(function (storage) { return storage.getItem(REMEMBERED); }) || "";
  showSeat();
  connect();
})();
