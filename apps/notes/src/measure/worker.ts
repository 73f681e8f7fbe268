import { expose } from "comlink";
import load, { type Area } from "#engine/measure";

// Not awaited here: a message that came meanwhile would find no listener.
const loading = load();

/** Gives the pixels of an area of `crop`. */
function reader(bitmap: ImageBitmap, crop: Area) {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is too little memory to read it");
  return ({ left, top, width, height }: Area) => {
    // Setting a size also clears the canvas.
    Object.assign(canvas, { width, height });
    context.drawImage(bitmap, -crop.left - left, -crop.top - top);
    return context.getImageData(0, 0, width, height);
  };
}

const jobs = {
  checkSize: async (width: number, height: number) => (await loading).checkSize(width, height),
  async measure(file: Blob, crop: Area) {
    // The command line ignores colour profiles too, and the two must agree.
    const [module, bitmap] = await Promise.all([loading, createImageBitmap(file, { colorSpaceConversion: "none" })]);
    const read = reader(bitmap, crop);
    const measurement = module.measure({ width: crop.width, height: crop.height, read: (tile) => read(tile).data });
    return { ...measurement, ends: measurement.ends.map((end) => ({ ...end, pixels: read(end.area) })) };
  },
};

export type Jobs = typeof jobs;
/** A measurement, with the pixels of its stroke ends. */
export type Findings = Awaited<ReturnType<Jobs["measure"]>>;

expose(jobs);
