// Screenshots of the app beside the native reference renderer. The pictures are left in build/pictures.
// REPLAY_STROKES=835 replays all of the Apple Pencil page.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { appTests } from "./support/browser.js";
import { coarsened, loops, pencilStrokes, withoutPencilPage } from "./support/handwriting.js";
import { assertNear, showSheet, useSheet } from "./support/ink.js";
import { inProject } from "./support/site.js";

const appTest = appTests();
const BORU = inProject("build/dev/bin/boru");
const REPLAY_STROKES = Number(process.env.REPLAY_STROKES ?? 30);

mkdirSync(inProject("build/pictures"), { recursive: true });
const named = (name) => inProject(`build/pictures/${name}`);

function keep(name, bytes) {
  writeFileSync(named(name), bytes);
  return named(name);
}

function reference(file, name, ...options) {
  execFileSync(BORU, ["render", file, "-o", named(name), "--renderer", "reference", "--page", "1", ...options]);
  return named(name);
}

const difference = (picture, other) => JSON.parse(spawnSync(BORU, ["diff", picture, other, "--json"]).stdout);

function assertGate(picture, other) {
  const { failures, inked_pixels } = difference(picture, other);
  assert.equal(failures, "", picture);
  assert.ok(inked_pixels > 1000, `${picture} has little ink`);
}

async function download(app, name) {
  await app.saved();
  return keep(name, (await app.download(() => app.choose("More", "Download as .boru"))).buffer);
}

/** Sends each stroke with its own times, as if the pen had just written it. */
async function replay(app, sheet, strokes) {
  for (const stroke of strokes) {
    const startMs = Date.now() - stroke.at(-1).timeMs;
    const reading = ({ x, y, force, timeMs }) => ({ ...sheet.at(x, y), force, timestamp: (startMs + timeMs) / 1000 });
    await app.pen.stroke(stroke.map(reading));
  }
}

appTest("the GPU renderer passes the gate with every brush, from 1 to 7 px/pt", async (app) => {
  const [widthPt, heightPt] = [96, 56];
  const sheet = await useSheet(app, widthPt, heightPt, 4);
  const kinds = await app.page.evaluate(() => window.boru.engine.brushKinds());
  const brushes = kinds.flatMap(({ presets }) => presets.slice(0, 2));
  for (const [index, { brush }] of brushes.entries()) {
    await app.call("setBrush", { ...brush, color: "#000000" });
    await replay(app, sheet, [loops(10 + 2 * index, 10 + (34 * index) / (brushes.length - 1), index)]);
  }
  const file = await download(app, "brushes.boru");
  for (const scale of [1, 2.5, 7]) {
    const picture = await (await showSheet(app, widthPt, heightPt, scale)).picture();
    const name = `brushes-${scale}`;
    assertGate(keep(`${name}.png`, picture.png), reference(file, `${name}-reference.png`, "--scale", `${scale}`));
  }
});

const strokes = withoutPencilPage ? [] : pencilStrokes().slice(0, REPLAY_STROKES);
const extent = (axis) => Math.ceil(Math.max(0, ...strokes.flat().map((sample) => sample[axis]))) + 8;
// As on the iPad that wrote it, a point is a CSS pixel, and two device pixels.
const tablet = {
  skip: withoutPencilPage,
  deviceScaleFactor: 2,
  viewport: { width: Math.max(700, extent("x") + 60), height: Math.max(500, extent("y") + 200) },
};

appTest("the Apple Pencil page is itself as recorded, and near it as whole pixels at 60 Hz", tablet, async (app) => {
  const sheet = await useSheet(app, extent("x"), extent("y"), 1);
  const rows = strokes.flatMap((stroke, number) => stroke.map(({ x, y, force }) => [number, x, y, force]));
  const table = keep("pencil.csv", ["stroke,x,y,pressure", ...rows].join("\n"));
  const truth = reference(table, "pencil-reference.png", "--area", `0,0,${extent("x")},${extent("y")}`);

  await replay(app, sheet, strokes);
  assertGate(keep("pencil-as-recorded.png", (await sheet.picture()).png), truth);

  await app.call("selectAll");
  await app.call("deleteSelection");
  await replay(app, sheet, strokes.map(coarsened));
  const coarse = keep("pencil-whole-pixels.png", (await sheet.picture()).png);
  const file = await download(app, "pencil-whole-pixels.boru");
  assertGate(coarse, reference(file, "pencil-whole-pixels-reference.png"));

  const smoothed = difference(coarse, truth);
  const polygons = difference(reference(file, "pencil-unsmoothed.png", "--smoothing", "0"), truth);
  assertNear(smoothed.ink_excess, 0, 0.03, "the excess of ink");
  assert.ok(smoothed.mean_difference < polygons.mean_difference, "smoothing brings the letters nearer the true ones");
});
