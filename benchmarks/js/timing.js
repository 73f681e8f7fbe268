/** The median of `rounds` goes at `work`, after a few to warm up. */
export function medianMs(work, rounds) {
  const timesMs = [];
  for (let round = -3; round < rounds; round++) {
    const startMs = performance.now();
    work();
    if (round >= 0) timesMs.push(performance.now() - startMs);
  }
  return timesMs.sort((a, b) => a - b)[rounds >> 1];
}
