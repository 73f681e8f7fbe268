import { strToU8, zipSync } from "fflate";
import { atRest, engine } from "../app/engine";
import { textOf } from "../app/messages";
import { toolBrushes } from "../app/pens";
import { notebook, recordsOf } from "../app/session";
import { fileName } from "../app/transfer";
import { writeBoru } from "../files/client";
import type { SavedPen } from "../storage/database";
import { listNotebooks } from "../storage/notebooks";
import { listPens } from "../storage/pens";
import { CONTENTS_ENTRY, type Contents, FORMAT, MOST_BYTES, VERSION } from "./contents";

/** The whole library, trash and all. A notebook that cannot be read is left out, and named in `faults`. */
export async function writeBackup(): Promise<{ file: File; faults: string[] }> {
  const entries: Record<string, Uint8Array> = {};
  const faults: string[] = [];
  let count = 0;
  let totalBytes = 0;
  const add = (folder: string, title: string, extension: string, bytes: Uint8Array) => {
    if (totalBytes + bytes.length > MOST_BYTES) throw new Error("The backup is full. Download this one by itself.");
    totalBytes += bytes.length;
    const entry = `${folder}/${++count} ${fileName(title, extension)}`;
    entries[entry] = bytes;
    return entry;
  };
  const addPens = (folder: string, pens: SavedPen[]) =>
    pens.map(({ name, brush }) => add(folder, name, ".json", strToU8(engine.penToJson(name, brush))));

  const tools = Object.entries(toolBrushes.value).map(([name, brush]) => ({ name, brush }));
  const contents: Contents = {
    format: FORMAT,
    version: VERSION,
    notebooks: [],
    pens: addPens("pens", await listPens()),
    tools: addPens("tools", tools),
  };
  for (const { id, title, cover, trashed, ...stored } of await listNotebooks()) {
    // With unsaved ink in it, it must not pass for the notebook that the library has.
    const editedMs = id === notebook.value.id && !atRest.value ? Date.now() : stored.editedMs;
    try {
      const entry = add("notebooks", title, ".boru", await writeBoru(title, await recordsOf(id)));
      contents.notebooks.push({ id, title, cover, editedMs, trashed, entry });
    } catch (error) {
      faults.push(`${title}: ${textOf(error)}`);
    }
  }

  // The notebooks are compressed already.
  const zip = zipSync({ [CONTENTS_ENTRY]: strToU8(JSON.stringify(contents, null, 2)), ...entries }, { level: 0 });
  const today = new Date().toLocaleDateString("sv");
  return { file: new File([zip], `Boru Notes backup ${today}.zip`, { type: "application/zip" }), faults };
}
