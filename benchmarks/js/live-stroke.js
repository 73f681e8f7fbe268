// node live-stroke.js: prints the median ms that Boru, and then perfect-freehand, take to bring a stroke's geometry up
// to date with one more sample, at about its 2,000th.
import assert from "node:assert/strict";
import { getStroke } from "perfect-freehand";
import loadBoru from "../../build/wasm/bin/live_stroke.mjs";
import { median } from "./timing.js";

const SAMPLES = 2000;
// One sample is too quick for the clock, so the last few up to the 2,000th are timed together.
const TIMED = 20;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 41;

/** A row of joined loops the size of letters, four a second at 240 Hz. */
const samples = Array.from({ length: SAMPLES }, (_, index) => {
  const turn = (2 * Math.PI * index) / 60;
  return [40 + 0.2 * index + 5 * Math.sin(turn), 100 + 9 * Math.cos(turn), 0.5 + 0.2 * Math.sin(turn + 1)];
});

/** `take(index)` gives the size of the geometry that it made. */
function msPerSample(take) {
  const startMs = performance.now();
  for (let index = SAMPLES - TIMED; index < SAMPLES; index++) assert.ok(take(index) > 0);
  return (performance.now() - startMs) / TIMED;
}

const boru = await loadBoru();

function timeBoru() {
  const stroke = boru._begin_stroke();
  const take = (index) => boru._add_sample(stroke, ...samples[index], index / 0.24);
  for (let index = 0; index < SAMPLES - TIMED; index++) take(index);
  const tookMs = msPerSample(take);
  boru._end_stroke(stroke);
  return tookMs;
}

function timePeer() {
  const points = samples.slice(0, SAMPLES - TIMED);
  return msPerSample((index) => {
    points.push(samples[index]);
    return getStroke(points, { size: 2.8, simulatePressure: false }).length;
  });
}

const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => [timeBoru(), timePeer()]).slice(WARM_UP_ROUNDS);
console.log(median(rounds.map(([own]) => own)), median(rounds.map(([, peer]) => peer)));
