import type { Place, Records } from "#engine/editor";
import { type Notebook, under, withDatabase, write } from "./database";
import { announce } from "./news";
import { applyChanges, NO_CHANGES } from "./records";

export const COVERS = {
  Indigo: "#2f4782",
  Pine: "#2f6656",
  Brick: "#a5483a",
  Ochre: "#b8862f",
  Plum: "#6c4478",
  Slate: "#4a515c",
};

export const FIRST_TITLE = "My notes";

type Details = Partial<Pick<Notebook, "title" | "cover" | "trashed">>;

/** Not yet stored. */
export function blankNotebook(title: string): Notebook {
  // randomUUID would do, but only on HTTPS.
  const chance = crypto.getRandomValues(new Uint32Array(4));
  const covers = Object.values(COVERS);
  return {
    id: Array.from(chance, (part) => part.toString(16).padStart(8, "0")).join(""),
    title: title.trim() || "Untitled",
    cover: covers[(chance[0] ?? 0) % covers.length] ?? COVERS.Indigo,
    editedMs: Date.now(),
    trashed: false,
    revision: 0,
  };
}

/** Fails if there is one with this id. */
export async function addNotebook(notebook: Notebook, records?: Records): Promise<Notebook> {
  await write(["notebooks", "pages", "strokes"], async (writing) => {
    await writing.objectStore("notebooks").add(notebook);
    applyChanges(writing, notebook.id, { ...NO_CHANGES, ...records });
  });
  announce("library");
  return notebook;
}

export const createNotebook = (title: string, records?: Records) => addNotebook(blankNotebook(title), records);

export const copyOf = ({ title, cover }: Notebook, note: string): Notebook => ({
  ...blankNotebook(`${title} (${note})`),
  cover,
});

export const findNotebook = (id: string) => withDatabase((database) => database.get("notebooks", id));

/** The last edited comes first. */
export async function listNotebooks(): Promise<Notebook[]> {
  const all = await withDatabase((database) => database.getAll("notebooks"));
  return all.sort((a, b) => b.editedMs - a.editedMs);
}

export async function changeNotebook(id: string, details: Details) {
  await write(["notebooks"], async (writing) => {
    const notebook = await writing.objectStore("notebooks").get(id);
    if (notebook) await writing.objectStore("notebooks").put({ ...notebook, ...details });
  });
  announce("library");
}

/** Spares any that another tab has taken out of the trash meanwhile. */
export async function deleteFromTrash(ids: string[]) {
  await write(["notebooks", "pages", "strokes", "places"], async (writing) => {
    for (const id of ids) {
      if (!(await writing.objectStore("notebooks").get(id))?.trashed) continue;
      await writing.objectStore("notebooks").delete(id);
      await writing.objectStore("places").delete(id);
      await writing.objectStore("pages").delete(under(id));
      await writing.objectStore("strokes").delete(under(id));
    }
  });
  announce("library");
}

/** Removes the notebook that an empty library starts with, if nothing was done to it. */
export async function dropUnusedFirstNotebook() {
  await write(["notebooks", "pages"], async (writing) => {
    for (const { id, title, revision } of await writing.objectStore("notebooks").getAll()) {
      if (title !== FIRST_TITLE || revision > 0 || (await writing.objectStore("pages").getKey(under(id)))) continue;
      await writing.objectStore("notebooks").delete(id);
    }
  });
  announce("library");
}

export const readPlace = (id: string) => withDatabase((database) => database.get("places", id));

export const writePlace = (id: string, place: Place) => withDatabase((database) => database.put("places", place, id));
