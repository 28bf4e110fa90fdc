// Makes everything fit its room, because nobody scrolls a television. It is written in ES5.
//
// The type in a `.fit` box shrinks until it fits, but never below the style sheet's `--least` rems.
// Then the `.row`s of a `.paged` box that still overflows take turns, a page at a time. On an
// upright phone each box is as tall as it needs to be, so no page ever turns.
var fitToScreen = (function () {
  "use strict";

  var TURN = 8000;
  var SHRINK = 0.95;
  // These are Page Up, Page Down, Left and Right. An older television gives only a key's code.
  var STEPS = { 33: -1, 34: 1, 37: -1, 39: 1 };

  var books = []; // Each has a box, its pages of rows, and the cue that says which is on show.
  var turns = 0;
  var timer, focused;

  function all(selector, within) {
    return [].slice.call((within || document).querySelectorAll(selector));
  }

  function has(selector) {
    return all(selector).length > 0;
  }

  function isTooTall(box) {
    return box.scrollHeight > box.clientHeight + 1;
  }

  // A drawing scales by itself. What is only for a screen reader is one pixel wide, and overflows.
  function isTooWide(box) {
    return all("*", box).concat(box).some(function (part) {
      var isDrawn = part instanceof SVGElement;
      return !isDrawn && part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1;
    });
  }

  // The size of type.

  function pixels(element) {
    return parseFloat(getComputedStyle(element).fontSize);
  }

  // Every plate gives its name and its tags the same room, so that the scores are level.
  function level(parts) {
    parts.forEach(function (part) { part.style.height = ""; });
    var tallest = Math.max.apply(null, parts.map(function (part) { return part.offsetHeight; }));
    parts.forEach(function (part) { part.style.height = tallest + "px"; });
  }

  function levelPlates(box) {
    level(all(".side h3", box));
    level(all(".side .tags", box));
  }

  function fits(box) {
    levelPlates(box);
    return !isTooTall(box) && !isTooWide(box);
  }

  // Names stay on one line while they can. Then they break at spaces, and last of all anywhere.
  function shrink(box) {
    box.style.fontSize = "";
    box.classList.remove("wrapped", "broken");
    var least = getComputedStyle(box).getPropertyValue("--least") * pixels(document.documentElement);
    var size = pixels(box);
    while (!fits(box) && size > least) {
      size = Math.max(least, size * SHRINK);
      box.style.fontSize = size + "px";
    }
    if (isTooWide(box)) box.classList.add("wrapped");
    if (isTooWide(box)) box.classList.add("broken");
    levelPlates(box);
  }

  // Pages.

  // A `.group` has the heading of its rows, and is on show whenever one of them is.
  function showOnly(rows, box) {
    all(".row, .group", box).forEach(function (part) {
      part.classList.toggle("away", !rows.some(function (row) { return part.contains(row); }));
    });
  }

  function pagesOf(box) {
    var pages = [[]];

    function hasRoomFor(rows) {
      showOnly(pages[pages.length - 1].concat(rows), box);
      return !isTooTall(box);
    }

    // A section that would be split starts a page. Its `.spare` rows only fill what room is left.
    var sections = all("section", box);
    (sections.length ? sections : [box]).forEach(function (section) {
      var needed = all(".row:not(.spare)", section);
      var isWhole = hasRoomFor(needed);
      needed.forEach(function (row, place) {
        var isFull = !isWhole && (place === 0 || !hasRoomFor([row]));
        if (isFull && pages[pages.length - 1].length) pages.push([]);
        pages[pages.length - 1].push(row);
      });
      all(".spare", section).every(function (row) {
        return hasRoomFor([row]) && pages[pages.length - 1].push(row);
      });
    });
    return pages;
  }

  function bookOf(box) {
    var cue = box.nextElementSibling;
    var pages = isTooTall(box) ? pagesOf(box) : [all(".row", box)];
    cue.hidden = pages.length < 2;
    cue.onclick = turnOn;
    box.classList.toggle("turning", !cue.hidden);
    // The cue has taken some of the room.
    return { box: box, cue: cue, pages: cue.hidden ? pages : pagesOf(box) };
  }

  function showPages() {
    books.forEach(function (book) {
      var count = book.pages.length;
      var page = (turns % count + count) % count;
      showOnly(book.pages[page], book.box);
      book.cue.textContent = page + 1 + " of " + count;
      book.cue.setAttribute("aria-label", "Next page. This is " + book.cue.textContent);
    });
  }

  // An update leaves the timer alone, or in a lively game the later pages would never come.
  function turn(step) {
    clearTimeout(timer);
    timer = setTimeout(turnOn, TURN);
    turns += step;
    showPages();
  }

  function turnOn() {
    turn(1);
  }

  // The list of names and the browser's own shortcuts keep their keys.
  function turnByKey(event) {
    var isTaken = event.target.tagName === "SELECT" || event.altKey || event.ctrlKey || event.metaKey;
    if (STEPS[event.keyCode] && !isTaken) turn(STEPS[event.keyCode]);
  }

  // A cue loses the focus whenever it is hidden or replaced.
  function refocus() {
    if (document.activeElement !== document.body) return;
    books.forEach(function (book) {
      if (book.cue.id === focused) book.cue.focus();
    });
  }

  // tv.css shares out the screen by what is on it. An older television has no `:has()` for that.
  function shareTheScreen() {
    var main = document.querySelector("main");
    var isRoomy = has(".heading.small:not(.beside)");
    main.classList.toggle("roomy", isRoomy);
    main.classList.toggle("bare", isRoomy && !has(".panels .row:not(.quiet)"));
    main.classList.toggle("whole", has(".heading.repeated"));
  }

  function fitToScreen() {
    all(".away, .turning").forEach(function (part) { part.classList.remove("away", "turning"); });
    all(".cue").forEach(function (cue) { cue.hidden = true; });
    shareTheScreen();
    all(".fit").forEach(shrink);
    books = all(".paged").map(bookOf);
    showPages();
    refocus();
  }

  timer = setTimeout(turnOn, TURN);
  document.addEventListener("keydown", turnByKey);
  document.addEventListener("focusin", function (event) { focused = event.target.id; });
  window.addEventListener("resize", fitToScreen);
  if (document.fonts) document.fonts.addEventListener("loadingdone", fitToScreen);
  return fitToScreen;
})();
