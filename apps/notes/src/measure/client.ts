// Pictures are decoded and measured in a worker, and go nowhere else.
import { type Remote, wrap } from "comlink";
import type { Area } from "#engine/measure";
import type { Jobs } from "./worker";

/** A picture that can be shown. Its size is that of the upright picture. */
export interface OpenPicture {
  file: File;
  /** To be revoked. */
  url: string;
  whole: Area;
}

/** Ending the worker frees its memory, and is the only way to stop it. The promise then never settles. */
function inWorker<T>(task: (jobs: Remote<Jobs>) => Promise<T>, stop?: AbortSignal): Promise<T> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  stop?.addEventListener("abort", () => worker.terminate());
  return new Promise<T>((resolve, reject) => {
    worker.onerror = () => reject(new Error("the part of Boru Notes that measures pictures could not be loaded"));
    task(wrap<Jobs>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** An image learns its size from the file's header, and decodes nothing until it is shown. */
function areaOf(url: string): Promise<Area> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve({ left: 0, top: 0, width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = () => reject(new Error("this browser cannot read it as a picture; use a PNG or a JPEG"));
    image.src = url;
  });
}

/** An error gives the cause, without the file's name. */
export async function openPicture(file: File): Promise<OpenPicture> {
  const url = URL.createObjectURL(file);
  try {
    const whole = await areaOf(url);
    await inWorker((jobs) => jobs.checkSize(whole.width, whole.height));
    return { file, url, whole };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

export const measure = ({ file }: OpenPicture, crop: Area, stop: AbortSignal) =>
  inWorker((jobs) => jobs.measure(file, crop), stop);
