import type { Changes, PageRecord, Records, StrokeRecord } from "#engine/editor";
import { type Notebook, under, type Writing, withDatabase, write } from "./database";
import { announceElsewhere } from "./news";
import { addNotebook, copyOf } from "./notebooks";
import { applyChanges, applyToPages, NO_CHANGES, overlay, readStrokes } from "./records";

/** Where a commit went. Unless it is `stored`, another tab had written first, and this checkout is behind. */
export type Outcome = "stored" | "appended" | "copied";

/**
 * One tab's hold on a notebook. Each commit checks, in its own transaction, that nobody else has written since. So
 * there is no lock for a frozen or killed tab to keep, and no tab can overwrite another.
 */
export class Checkout {
  private readonly pages: Map<number, PageRecord>;
  private readonly highestKeys = new Map<number, number>();

  /** `notebook` need not be stored yet: the first commit does that. */
  constructor(
    public notebook: Notebook,
    pages: PageRecord[] = [],
  ) {
    this.pages = new Map(pages.map((page) => [page.id, page]));
  }

  static of(id: string): Promise<Checkout | undefined> {
    return withDatabase(async (database) => {
      const reading = database.transaction(["notebooks", "pages"]);
      const [notebook, pages] = await Promise.all([
        reading.objectStore("notebooks").get(id),
        reading.objectStore("pages").getAll(under(id)),
        reading.done,
      ]);
      return notebook && new Checkout(notebook, pages);
    });
  }

  pageRecords(): PageRecord[] {
    return [...this.pages.values()].sort((a, b) => a.order - b.order);
  }

  async loadPage(page: number): Promise<StrokeRecord[]> {
    const strokes = await readStrokes(this.notebook.id, page);
    this.noteKeys(strokes);
    return strokes;
  }

  /** This tab's view of one page or of all, with `unsaved` laid over what is stored. */
  async records(unsaved: Changes, page?: number): Promise<Records> {
    const pages = this.pageRecords();
    const all = overlay({ pages, strokes: await readStrokes(this.notebook.id, page) }, unsaved);
    if (page === undefined) return all;
    return { pages: all.pages.filter(({ id }) => id === page), strokes: all.strokes.filter((s) => s.page === page) };
  }

  async commit(changes: Changes): Promise<Outcome> {
    const outcome = await write(["notebooks", "pages", "strokes"], (writing) => this.commitIn(writing, changes));
    if (outcome === "stored") this.notebook = { ...this.notebook, revision: this.notebook.revision + 1 };
    if (outcome === "copied") {
      this.notebook = await addNotebook(copyOf(this.notebook, "from another tab"), await this.records(changes));
    }
    applyToPages(this.pages, changes);
    this.noteKeys(changes.strokes);
    announceElsewhere("ink");
    return outcome;
  }

  private async commitIn(writing: Writing, changes: Changes): Promise<Outcome> {
    const notebooks = writing.objectStore("notebooks");
    const found = await notebooks.get(this.notebook.id);
    const stored = found ?? this.notebook;
    const behind = stored.revision !== this.notebook.revision;
    if (behind && !this.onlyAdds(changes)) return "copied";
    applyChanges(writing, stored.id, behind ? await this.afterStored(writing, changes) : changes);
    // Writing in a notebook that another tab threw away brings it back.
    await notebooks.put({ ...stored, revision: stored.revision + 1, editedMs: Date.now(), trashed: false });
    if (behind || !found) await this.keepPagesOf(writing, changes);
    return behind ? "appended" : "stored";
  }

  private onlyAdds({ pages, strokes, removedPages, removedStrokes }: Changes): boolean {
    return (
      removedPages.length + removedStrokes.length === 0 &&
      pages.every(({ id }) => !this.pages.has(id) && strokes.some(({ page }) => page === id)) &&
      strokes.every(({ page, key }) => key > (this.highestKeys.get(page) ?? -Infinity))
    );
  }

  /** The new strokes, with keys above all that their pages now hold. */
  private async afterStored(writing: Writing, changes: Changes): Promise<Changes> {
    const { id } = this.notebook;
    const strokes: StrokeRecord[] = [];
    for (const page of pagesUnder(changes.strokes)) {
      const last = await writing.objectStore("strokes").openKeyCursor(under(id, page), "prev");
      const added = changes.strokes.filter((stroke) => stroke.page === page).sort((a, b) => a.key - b.key);
      for (const [index, stroke] of added.entries()) strokes.push({ ...stroke, key: (last?.key[2] ?? 0) + index + 1 });
    }
    return { ...NO_CHANGES, strokes };
  }

  /** A stroke needs its page, even if another tab has deleted that, or the whole notebook. */
  private async keepPagesOf(writing: Writing, changes: Changes) {
    const pages = writing.objectStore("pages");
    const notebook = this.notebook.id;
    for (const id of pagesUnder(changes.strokes)) {
      if (await pages.getKey([notebook, id])) continue;
      const page = changes.pages.find((added) => added.id === id) ?? this.pages.get(id);
      if (page) await pages.put({ ...page, notebook });
    }
  }

  private noteKeys(strokes: StrokeRecord[]) {
    for (const { page, key } of strokes) this.highestKeys.set(page, Math.max(key, this.highestKeys.get(page) ?? key));
  }
}

const pagesUnder = (strokes: StrokeRecord[]) => new Set(strokes.map(({ page }) => page));
