import { unwrap } from "idb";
import type { Changes, PageRecord, Records, StrokeRecord } from "#engine/editor";
import { under, type Writing, withDatabase } from "./database";

export const NO_CHANGES: Changes = { pages: [], strokes: [], removedPages: [], removedStrokes: [] };

export function applyChanges(writing: Writing, notebook: string, changes: Changes) {
  // Bare requests, since the transaction answers for them all, and an import makes hundreds of thousands.
  const pages = unwrap(writing).objectStore("pages");
  const strokes = unwrap(writing).objectStore("strokes");
  for (const page of changes.removedPages) {
    pages.delete([notebook, page]);
    strokes.delete(under(notebook, page));
  }
  for (const { page, key } of changes.removedStrokes) strokes.delete([notebook, page, key]);
  for (const page of changes.pages) pages.put({ ...page, notebook });
  for (const stroke of changes.strokes) strokes.put({ ...stroke, notebook });
}

/** Of one page, or of all. */
export function readStrokes(notebook: string, page?: number): Promise<StrokeRecord[]> {
  const range = page === undefined ? under(notebook) : under(notebook, page);
  return withDatabase((database) => database.getAll("strokes", range));
}

export function readRecords(notebook: string): Promise<Records> {
  return withDatabase(async (database) => {
    const reading = database.transaction(["pages", "strokes"]);
    const [pages, strokes] = await Promise.all([
      reading.objectStore("pages").getAll(under(notebook)),
      reading.objectStore("strokes").getAll(under(notebook)),
      reading.done,
    ]);
    return { pages, strokes };
  });
}

export function applyToPages(pages: Map<number, PageRecord>, changes: Changes) {
  for (const id of changes.removedPages) pages.delete(id);
  for (const page of changes.pages) pages.set(page.id, page);
}

/** What `stored` would be once `changes` were committed. */
export function overlay(stored: Records, changes: Changes): Records {
  const pages = new Map(stored.pages.map((page) => [page.id, page]));
  applyToPages(pages, changes);
  const nameOf = ({ page, key }: { page: number; key: number }) => `${page}/${key}`;
  const emptied = new Set(changes.removedPages);
  const replaced = new Set([...changes.removedStrokes, ...changes.strokes].map(nameOf));
  const kept = stored.strokes.filter((stroke) => !emptied.has(stroke.page) && !replaced.has(nameOf(stroke)));
  return { pages: [...pages.values()], strokes: [...kept, ...changes.strokes].filter(({ page }) => pages.has(page)) };
}
