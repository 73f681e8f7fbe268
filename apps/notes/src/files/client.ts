// Files are read and written in a worker, so that a large one never holds up the pen.
import { type Remote, wrap } from "comlink";
import type { Brush, Records } from "#engine/editor";
import type { Imported, Made } from "#engine/files";
import { counted, tell } from "../app/messages";
import type { Jobs } from "./worker";

/** Gives `task` a worker of its own. WebAssembly's memory never shrinks, so ending the worker is what frees it. */
export function inWorker<T>(task: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<T>((resolve, reject) => {
    worker.onerror = () => reject(new Error("The part of Boru Notes that handles files could not be loaded."));
    task(wrap<Jobs>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** Any format, told by its content. `brush` re-inks it. An error gives the cause, without the file's name. */
export async function readNotebook(file: File, brush: Brush | null = null): Promise<Imported> {
  const imported = await inWorker((jobs) => jobs.read(file, brush));
  return { ...imported, title: imported.title || file.name.replace(/(?<=.)\.[a-z]+$/i, "") };
}

export function reportingDamage<T>(title: string, { result, damagedStrokes }: Made<T>): T {
  const loss = `${title} has ${counted(damagedStrokes, "damaged stroke")}, which had to be left out.`;
  if (damagedStrokes > 0) tell(loss, { stays: true });
  return result;
}

export async function writeBoru(title: string, records: Records): Promise<Uint8Array> {
  return reportingDamage(title, await inWorker((jobs) => jobs.packBoru(title, records)));
}
