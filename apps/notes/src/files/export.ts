// Ink of the open notebook as PDF, SVG or PNG files.
import { proxy } from "comlink";
import type { Sheet } from "#engine/files";
import { editor } from "../app/engine";
import { notebook, recordsOf } from "../app/session";
import { download, fileName } from "../app/transfer";
import { inWorker, reportingDamage } from "./client";
import type { Format } from "./writers";

export type Scope = "selection" | "page" | "notebook";

export interface Choices {
  scope: Scope;
  format: Format;
  paper: boolean;
}

/** The ids of the pages that the scope covers. The fresh page is not among them, since it holds nothing. */
export function pagesIn(scope: Scope): number[] {
  const { pageIndex, selection } = editor.state();
  const only = scope === "selection" ? selection?.pageIndex : pageIndex;
  return editor
    .pages()
    .flatMap(({ id, fresh }, index) => (!fresh && (scope === "notebook" || index === only) ? [id] : []));
}

async function sheetOf(notebookId: string, page: number, { scope, paper }: Choices): Promise<Sheet> {
  const fitted = scope === "selection";
  const selected = fitted && editor.selectionRecords().map((bytes, key) => ({ page, key, bytes }));
  const { pages, strokes } = await recordsOf(notebookId, page);
  return { records: { pages: pages.filter(({ id }) => id === page), strokes: selected || strokes }, paper, fitted };
}

/** Reads one page at a time, however long the notebook. `onPage` is told of each, and may throw to stop. */
export async function exportFiles(choices: Choices, onPage: (number: number, count: number) => void): Promise<File[]> {
  const { id, title } = notebook.value;
  const { scope, format } = choices;
  const pages = pagesIn(scope);
  const all = pagesIn("notebook");
  let done = 0;
  const nextSheet = async () => {
    const page = pages[done++];
    if (page === undefined) return null;
    onPage(done, pages.length);
    return sheetOf(id, page, choices);
  };
  const blobs = reportingDamage(title, await inWorker((jobs) => jobs.exportSheets(format, title, proxy(nextSheet))));

  const suffixFor = (index: number) => {
    if (scope === "selection") return " selection";
    if (blobs.length === 1 && pages.length === all.length) return "";
    const number = all.indexOf(pages[index] ?? 0) + 1;
    return `-${String(number).padStart(String(all.length).length, "0")}`;
  };
  return blobs.map((blob, index) => new File([blob], fileName(title, `${suffixFor(index)}.${format}`), blob));
}

export async function downloadAll(files: File[]): Promise<undefined> {
  const zipped = async () => {
    const zip = await inWorker((jobs) => jobs.zipTogether(files));
    return new File([zip], fileName(notebook.value.title, ".zip"), zip);
  };
  download((files.length === 1 && files[0]) || (await zipped()));
}
