// For the tests that measure ink: a page at a known scale, and lines' widths in a screenshot.
import assert from "node:assert/strict";

/** The zoom at which a point is `cssPx` wide. */
export const zoomFor = (cssPx) => (cssPx * 3) / 4;

/** A screenshot with no nib hovering in it. */
async function inkIn(app, clip) {
  await app.pen.hover({ x: 1, y: 1 });
  return app.picture(clip);
}

/**
 * Makes the first page a blank one of this size, at `cssPxPerPt`, which must fit the window. Gives `at(x, y)`, the
 * window's point over a point of the page, `picture()`, a screenshot of just the page with the pen taken away, and
 * `asItIs()`, one with the pen left where it is.
 */
export async function useSheet(app, widthPt, heightPt, cssPxPerPt) {
  const [{ format }] = await app.call("pages");
  await app.call("setPageFormat", 0, { ...format, widthPt, heightPt, ruling: "blank" });
  // A busy machine must not make the pen seem held still.
  await app.call("configure", { holdToStraighten: false });
  return showSheet(app, widthPt, heightPt, cssPxPerPt);
}

/** As useSheet, for a page that has this size already. */
export async function showSheet(app, widthPt, heightPt, cssPxPerPt) {
  await app.call("setZoom", zoomFor(cssPxPerPt));
  await app.call("goToPage", 0);
  await app.drawn();
  const corner = await app.page.evaluate(findPageCorner);
  const clip = { ...corner, width: widthPt * cssPxPerPt, height: heightPt * cssPxPerPt };
  return {
    at: (xPt, yPt) => ({ x: corner.x + xPt * cssPxPerPt, y: corner.y + yPt * cssPxPerPt }),
    picture: () => inkIn(app, clip),
    asItIs: () => app.picture(clip),
  };
}

/** In the page: where the first white pixel of the canvas lies in the window. */
function findPageCorner() {
  const canvas = document.querySelector("canvas[role=application]");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  const first = new Int32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer).indexOf(-1);
  const { left, top } = canvas.getBoundingClientRect();
  return {
    x: left + (first % canvas.width) / devicePixelRatio,
    y: top + Math.floor(first / canvas.width) / devicePixelRatio,
  };
}

/** How much black ink, from 0 to 1, each pixel of a row or a column holds. */
const darkness = (color) => 1 - color[1] / 255;
export const row = (picture, y) => Array.from({ length: picture.width }, (_, x) => darkness(picture.at(x, y)));
export const column = (picture, x) => Array.from({ length: picture.height }, (_, y) => darkness(picture.at(x, y)));

/** The width in pixels of the ink that a row or a column crosses. */
export const widthOf = (pixels) => pixels.reduce((sum, each) => sum + each, 0);

export function assertNear(actual, wanted, tolerance, what) {
  assert.ok(Math.abs(actual - wanted) <= tolerance, `${what}: ${actual} is not within ${tolerance} of ${wanted}`);
}

/**
 * Sends pointer events that the DevTools protocol cannot make. Each is a PointerEvent's options with its `type`, `x`
 * and `y`, and perhaps lists of the same as `coalesced` and `predicted`.
 */
export function dispatch(app, events) {
  return app.page.evaluate((all) => {
    const make = ({ type = "pointermove", x, y, coalesced = [], predicted = [], ...options }) =>
      new PointerEvent(type, {
        pointerType: "pen",
        pointerId: 9,
        buttons: 1,
        pressure: 0.5,
        clientX: x,
        clientY: y,
        coalescedEvents: coalesced.map(make),
        predictedEvents: predicted.map(make),
        ...options,
      });
    for (const event of all) document.querySelector("canvas[role=application]").dispatchEvent(make(event));
  }, events);
}
