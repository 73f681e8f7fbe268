import { PNG } from "pngjs";

/** A screenshot. Its own coordinates are device pixels from its corner. */
export class Picture {
  constructor(png) {
    const { width, height, data } = PNG.sync.read(png);
    Object.assign(this, { png, width, height, data });
  }

  /** [red, green, blue] */
  at(x, y) {
    const start = 4 * (y * this.width + x);
    return [...this.data.subarray(start, start + 3)];
  }

  count(isWanted) {
    let count = 0;
    for (let i = 0; i < this.data.length; i += 4) count += isWanted(this.data[i], this.data[i + 1], this.data[i + 2]);
    return count;
  }

  /** How many pixels' worth of black ink lie on white paper. */
  ink() {
    return this.count((red, green, blue) => 1 - (red + green + blue) / 765);
  }

  /** How many pixels differ from `other` by more than `tolerance` in a channel. */
  differences(other, tolerance = 8) {
    let count = 0;
    const differs = (i) => Math.abs(this.data[i] - other.data[i]) > tolerance;
    for (let i = 0; i < this.data.length; i += 4) count += differs(i) || differs(i + 1) || differs(i + 2);
    return count;
  }
}
