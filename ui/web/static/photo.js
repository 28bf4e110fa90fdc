// Counting from a photo. The picture is kept only here, and the board keeps only its cards.
// The page's own script gives `whereToSend` and `showRead`.
"use strict";

const PHOTO_PATIENCE = 150000; // The board allows a minute for it to arrive, and one to read it.
const ROOM = 4; // The picture is cut down to its cards, with this many indices' room around them.
const RING = 1.15; // An index is ringed at this many times its size.
const GAP_OF_TAGS = 3;

const inputs = { take: document.getElementById("take"), choose: document.getElementById("choose") };
const reading = document.getElementById("reading");
let picture = null; // It has the board's `name` for the photo, and the `bitmap`.
let photoIsFor = ""; // This is what the page was counting when the camera was opened.
let upload = null;

// Sending.

function tellOfPhoto(words, isAmiss = false) {
  reading.textContent = words;
  reading.classList.toggle("amiss", isAmiss);
  document.body.classList.toggle("reading", Boolean(words) && !isAmiss);
}

async function sendPhoto(file) {
  if (file.size > Number(reading.dataset.mostBytes)) return tellOfPhoto(`${reading.dataset.tooLarge}.`, true);
  upload?.abort();
  const own = (upload = new AbortController());
  setTimeout(() => own.abort(), PHOTO_PATIENCE);
  tellOfPhoto("Reading the cards…");
  try {
    const options = { method: "POST", body: file, referrerPolicy: "same-origin", signal: own.signal };
    const answer = await fetch(whereToSend(photoIsFor), options);
    const found = await answer.json();
    if (!answer.ok) return tellOfPhoto(`${found.reason}.`, true);
    const jpeg = Uint8Array.from(atob(found.jpeg), letter => letter.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
    if (own !== upload) return;
    picture?.bitmap.close();
    picture = { name: found.name, bitmap };
    tellOfPhoto("");
    showRead(found);
    paintPhoto();
  } catch (error) {
    if (own === upload) tellOfPhoto("The photo did not get through. Try again in a moment.", true);
  }
}

document.addEventListener("click", event => {
  const button = event.target.closest("button");
  if (button && reading.classList.contains("amiss")) tellOfPhoto("");
  if (!button?.dataset.camera) return;
  photoIsFor = button.dataset.for;
  inputs[button.dataset.camera].click();
});
for (const input of Object.values(inputs)) {
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // Otherwise the same file could not be chosen twice.
    if (file) sendPhoto(file);
  });
}
// Left to itself, a browser would leave the game to show a dropped file.
document.addEventListener("dragover", event => event.preventDefault());
document.addEventListener("drop", event => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  photoIsFor = document.querySelector("[data-camera]")?.dataset.for;
  if (photoIsFor) sendPhoto(file);
  else tellOfPhoto("No hand is waiting to be counted.", true);
});

// Drawing.

const within = (value, least, most) => Math.max(least, Math.min(most, value));

// This gives the part of the picture that is shown, as its scale and where its corner falls.
function framing(corners, bitmap, width, height) {
  const span = (axis, whole) => {
    if (!corners.length) return [0, whole];
    const ends = corners.flatMap(c => [c[axis] - ROOM * c.size, c[axis] + ROOM * c.size]);
    return [Math.max(0, Math.min(...ends)), Math.min(whole, Math.max(...ends))];
  };
  const [[left, right], [top, bottom]] = [span("x", bitmap.width), span("y", bitmap.height)];
  const scale = Math.min(width / (right - left), height / (bottom - top));
  const offset = (room, middle, whole) =>
    whole * scale < room ? (room - whole * scale) / 2 : within(room / 2 - middle * scale, room - whole * scale, 0);
  return { scale, x: offset(width, (left + right) / 2, bitmap.width), y: offset(height, (top + bottom) / 2, bitmap.height) };
}

// A tag goes as near its index as it can, above it for choice, without hiding another.
function placeFor(tag, ring, taken, width, height) {
  const [w, h] = [tag.offsetWidth, tag.offsetHeight];
  const isClear = spot => taken.every(other =>
    Math.abs(spot.x - other.x) >= (w + other.w) / 2 + GAP_OF_TAGS || Math.abs(spot.y - other.y) >= (h + other.h) / 2 + GAP_OF_TAGS);
  let first;
  for (let far = ring.radius + h / 2; far < Math.max(width, height); far += 6) {
    for (let step = 0; step < 16; step++) {
      const turn = ring.angle + Math.PI + (step % 2 ? 1 : -1) * Math.ceil(step / 2) * Math.PI / 8;
      const x = within(ring.x + far * Math.cos(turn), w / 2, width - w / 2);
      const y = within(ring.y + far * Math.sin(turn), h / 2, height - h / 2);
      first ??= { x, y, w, h };
      if (isClear({ x, y })) return { x, y, w, h };
    }
  }
  return first ?? { x: ring.x, y: ring.y, w, h };
}

function paintPhoto() {
  const frame = document.querySelector(".photo");
  if (!frame) return;
  frame.hidden = frame.dataset.name !== picture?.name; // The page may have been loaded again.
  frame.parentElement.classList.toggle("no-photo", frame.hidden);
  if (frame.hidden) return;
  const [canvas, tags] = [frame.querySelector("canvas"), [...frame.querySelectorAll(".tag")]];
  const [width, height, sharpness] = [frame.clientWidth, frame.clientHeight, devicePixelRatio];
  const corners = tags.map(tag => JSON.parse(tag.dataset.corners));
  const { scale, x, y } = framing(corners.flat(), picture.bitmap, width, height);
  [canvas.width, canvas.height] = [width * sharpness, height * sharpness];
  const pen = canvas.getContext("2d");
  pen.scale(sharpness, sharpness);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture.bitmap, x, y, picture.bitmap.width * scale, picture.bitmap.height * scale);
  const rings = corners
    .map(its => its.reduce((highest, corner) => (corner.y < highest.y ? corner : highest)))
    .map(c => ({ x: x + c.x * scale, y: y + c.y * scale, radius: RING * c.size * scale, angle: c.angle }));
  const taken = rings.map(ring => ({ ...ring, w: 1.6 * ring.radius, h: 1.6 * ring.radius }));
  const fromTheTop = tags.map((tag, place) => [tag, rings[place]]).sort((a, b) => a[1].y - b[1].y);
  fromTheTop.forEach(([tag, ring]) => {
    const spot = placeFor(tag, ring, taken, width, height);
    const towards = Math.atan2(spot.y - ring.y, spot.x - ring.x);
    taken.push(spot);
    Object.assign(tag.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    pen.beginPath();
    pen.arc(ring.x, ring.y, ring.radius, towards, towards + 2 * Math.PI);
    pen.lineTo(spot.x, spot.y);
    Object.assign(pen, { strokeStyle: getComputedStyle(tag).borderColor, lineWidth: 2 }).stroke();
  });
}

window.addEventListener("resize", paintPhoto);
document.fonts.addEventListener("loadingdone", paintPhoto);
new ResizeObserver(paintPhoto).observe(document.getElementById("page"));
