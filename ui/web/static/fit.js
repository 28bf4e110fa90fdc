// Makes everything fit its room, because nobody scrolls a television. It is written in ES5.
//
// The type in a `.fit` box shrinks until it fits, but never below the style sheet's `--least` rems.
// Then the `.row`s of a `.paged` box that still overflows take turns, a page at a time. On an
// upright phone each box is as tall as it needs to be, so no page ever turns.
var fitToScreen = (function () {
  "use strict";

  var TURN = 8000;
  var SHRINK = 0.95;
  var LINE = 1.16, GUTTER = 0.8; // These are in ems, for a hall's list of names.
  var MOST_COLUMNS = 10;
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

  function isShown(box) {
    return box.offsetWidth > 0;
  }

  function largest(numbers) {
    return Math.max.apply(null, numbers);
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

  function leastOf(box) {
    return getComputedStyle(box).getPropertyValue("--least") * pixels(document.documentElement);
  }

  // Every plate gives its name and its tags the same room, so that the scores are level.
  function level(parts) {
    parts.forEach(function (part) { part.style.height = ""; });
    var tallest = largest(parts.map(function (part) { return part.offsetHeight; }));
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
    var least = leastOf(box);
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
    var parts = all(".row, .group", box);
    parts.forEach(function (part) { part.isOnShow = false; });
    rows.forEach(function (row) {
      for (var part = row; part !== box; part = part.parentNode) part.isOnShow = true;
    });
    parts.forEach(function (part) { part.classList.toggle("away", !part.isOnShow); });
  }

  // Each try lays the page out again, so they are few. Most pages are as long as the one before.
  function mostThatFit(page, rows, box, likely) {
    var fitting = 0, tooMany = rows.length + 1, tries = [likely, likely + 1];
    while (tooMany - fitting > 1) {
      var count = tries.length ? tries.shift() : Math.floor((fitting + tooMany) / 2);
      count = Math.max(fitting + 1, Math.min(count, tooMany - 1));
      showOnly(page.concat(rows.slice(0, count)), box);
      if (isTooTall(box)) tooMany = count;
      else fitting = count;
    }
    return fitting;
  }

  // A section that would be split starts a page. Its `.spare` rows only fill what room is left.
  function pagesOf(box) {
    var pages = [], page = [];
    var sections = all("section", box);
    (sections.length ? sections : [box]).forEach(function (section) {
      var needed = all(".row:not(.spare)", section), spare = all(".spare", section);
      showOnly(page.concat(needed), box);
      if (!isTooTall(box)) page = page.concat(needed.splice(0, needed.length));
      while (needed.length) {
        if (page.length) pages.push(page);
        page = needed.splice(0, mostThatFit([], needed, box, page.length) || 1);
      }
      page = page.concat(spare.slice(0, mostThatFit(page, spare, box, 0)));
    });
    return pages.concat([page]);
  }

  // A hall's list is measured once, and then has the columns that give the largest type. Only if
  // that would be too small does it take another page.
  function pagesOfNames(box) {
    var rows = all(".row", box);
    box.style.fontSize = box.style.gridTemplateRows = "";
    var most = pixels(box), least = leastOf(box);
    var widths = rows.map(function (row) { return row.offsetWidth / most + GUTTER; });
    var width = box.clientWidth, height = box.clientHeight;

    function sizeFor(length, down) {
      var widest = sliced(widths, length).map(function (page) {
        return sliced(page, down).reduce(function (sum, column) { return sum + largest(column); }, 0);
      });
      return Math.min(most, height / down / LINE, width / (largest(widest) - GUTTER));
    }

    for (var count = 1, best = { size: 0 }; best.size < least && count <= rows.length; count++) {
      var length = Math.ceil(rows.length / count);
      for (var across = 1; across <= MOST_COLUMNS; across++) {
        var down = Math.ceil(length / across), size = sizeFor(length, down);
        if (size > best.size) best = { size: size, length: length, down: down };
      }
    }
    box.style.fontSize = Math.floor(best.size * 4) / 4 + "px";
    box.style.gridTemplateRows = "repeat(" + best.down + ", minmax(0, 1fr))";
    return sliced(rows, best.length || rows.length);
  }

  function sliced(items, length) {
    var slices = [];
    for (var at = 0; at < items.length; at += length) slices.push(items.slice(at, at + length));
    return slices;
  }

  function bookOf(box) {
    var cue = box.nextElementSibling, isOfNames = box.classList.contains("names");
    var paginate = isOfNames ? pagesOfNames : pagesOf;
    var pages = isOfNames || isTooTall(box) ? paginate(box) : [all(".row", box)];
    cue.hidden = pages.length < 2;
    cue.onclick = turnOn;
    box.classList.toggle("turning", !cue.hidden);
    // The cue has taken some of the room.
    return { box: box, cue: cue, isOfNames: isOfNames, pages: cue.hidden ? pages : paginate(box) };
  }

  function rangeOf(rows) {
    return [rows[0], rows[rows.length - 1]].map(function (row) {
      return row.querySelector("bdi").textContent;
    }).join(" to ");
  }

  function showPages() {
    books.forEach(function (book) {
      var count = book.pages.length;
      var page = (turns % count + count) % count;
      showOnly(book.pages[page], book.box);
      book.cue.textContent = page + 1 + " of " + count;
      if (book.isOfNames) book.cue.textContent += ": " + rangeOf(book.pages[page]);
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
    var isListing = has(".names.alone");
    var isUnranked = (isRoomy || has("#round .rule")) && !has(".panels .row:not(.quiet)");
    main.classList.toggle("bare", isListing || isUnranked);
    document.documentElement.classList.toggle("timed", has("#clock:not([hidden])"));
    main.classList.toggle("listed", has("#hall ul"));
    main.classList.toggle("whole", has(".heading.repeated"));
  }

  function fitToScreen() {
    all(".away, .turning").forEach(function (part) { part.classList.remove("away", "turning"); });
    all(".cue").forEach(function (cue) { cue.hidden = true; });
    shareTheScreen();
    all(".fit").filter(isShown).forEach(shrink);
    books = all(".paged, .names").filter(isShown).map(bookOf);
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
