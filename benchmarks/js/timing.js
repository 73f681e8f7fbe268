export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of `rounds` goes at `work`, after a few to warm up. */
export function medianMs(work, rounds) {
  const timesMs = [];
  for (let round = -3; round < rounds; round++) {
    const startMs = performance.now();
    work();
    if (round >= 0) timesMs.push(performance.now() - startMs);
  }
  return median(timesMs);
}
