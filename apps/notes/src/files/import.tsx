// Files become notebooks of the library. Nothing that is there already is replaced.
import type { Brush } from "#engine/editor";
import { textOf, whileWorking } from "../app/messages";
import { restore } from "../app/notebook-files";
import { openNotebook } from "../app/session";
import { changeNotebook, createNotebook } from "../storage/notebooks";
import { showDialog } from "../ui/dialog";
import { readNotebook } from "./client";
import { ImportDialog, type Opened } from "./import-dialog";

async function addToLibrary(file: File, brush: Brush | null): Promise<Opened> {
  const { title, format, records, inkStrokes, warnings } = await readNotebook(file, brush);
  const notebook = await createNotebook(title, records);
  const [pages, strokes] = [records.pages.length, records.strokes.length];
  return { file, notebook, pages, strokes, warnings, offersReinking: format !== "boru" && inkStrokes > 0 };
}

/** The notebooks in their own pens go to the trash, so that this can be taken back. */
async function reink(all: Opened[], brush: Brush) {
  for (const { file, notebook } of all) {
    const reinked = await whileWorking(`Re-inking ${notebook.title}…`, async () => {
      await openNotebook((await addToLibrary(file, brush)).notebook.id);
      await changeNotebook(notebook.id, { title: `${notebook.title} (original pens)`, trashed: true });
      return true;
    });
    if (!reinked) return;
  }
}

/** A file that cannot be read does not stop the others. */
export async function importFiles(files: File[]) {
  const opened: Opened[] = [];
  const faults: string[] = [];
  for (const file of files) {
    await whileWorking(`Opening ${file.name}…`, async () => {
      try {
        opened.push(await addToLibrary(file, null));
      } catch (error) {
        // A .zip that is no notebook is most likely a backup, and restoring says so if it is not.
        if (/\.zip$/i.test(file.name)) await restore(file);
        else faults.push(`${file.name} cannot be opened: ${textOf(error)}`);
      }
    });
  }
  const last = opened.at(-1);
  if (!last && faults.length > 0) throw new Error(faults.join("\n"));
  if (faults.length > 0 || opened.some((each) => each.offersReinking || each.warnings.length > 0)) {
    showDialog((close) => <ImportDialog opened={opened} faults={faults} close={close} reink={reink} />);
  }
  if (last) await openNotebook(last.notebook.id);
}
