// The round's clock. The board says how many seconds are left, so the viewer's own date and time do
// not matter. It is written in ES5.
var setClock = (function () {
  "use strict";

  var SLACK = 1500; // The board counts in whole seconds, and its word takes a moment to come.
  var face = document.getElementById("clock");
  var ends = null;
  var timer;

  function tick() {
    var left = Math.max(0, ends - performance.now());
    var seconds = Math.ceil(left / 1000);
    var words = Math.floor(seconds / 60) + ":" + ("0" + (seconds % 60)).slice(-2);
    face.textContent = seconds ? words : "Time";
    face.className = seconds ? "" : "up";
    if (seconds) timer = setTimeout(tick, left % 1000 || 1000);
  }

  // With null, there is no clock. It returns true if the clock has come or gone.
  return function (seconds) {
    var wasHidden = face.hidden;
    var told = performance.now() + 1000 * seconds;
    clearTimeout(timer);
    face.hidden = seconds === null;
    // What the board says is never too little, so the earliest end is the truest.
    if (wasHidden || told < ends || told > ends + SLACK) ends = told;
    if (!face.hidden) tick();
    return face.hidden !== wasHidden;
  };
})();
