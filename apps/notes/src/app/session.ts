// The open notebook: which one it is, and the traffic between the editor and storage.
import { effect, signal } from "@preact/signals";
import type { Changes, Place, Records } from "#engine/editor";
import { Checkout } from "../storage/checkout";
import { onNews } from "../storage/news";
import {
  blankNotebook,
  createNotebook,
  FIRST_TITLE,
  findNotebook,
  listNotebooks,
  readPlace,
  writePlace,
} from "../storage/notebooks";
import { askForPersistence } from "../storage/persistence";
import { preference } from "../storage/preferences";
import { overlay, readRecords } from "../storage/records";
import { atRest, editor } from "./engine";
import { counted, tell, textOf } from "./messages";

const RETRY_MS = 5000;

// Until storage answers, and for good if it never does, there is still a page to write on.
let checkout = new Checkout(blankNotebook(FIRST_TITLE));
let retryTimer: number | undefined;
let askedForPersistence = false;
const lastOpened = preference("lastOpened", "");
const mayBeBehind = signal(false);

export const notebook = signal(checkout.notebook);
/** Rises whenever the editor is given other pages, whose ids say nothing of the ones before. */
export const opening = signal(0);
export const libraryShown = signal(false);
/** Whether storage has the open notebook at all. */
export const isStored = signal(false);
/** Why there is ink that is not saved. */
export const saveFailure = signal<string | null>(null);

function adopt(next: Checkout, place: Place | null) {
  checkout = next;
  editor.open(next.pageRecords(), place);
  notebook.value = next.notebook;
  isStored.value = true;
  saveFailure.value = null;
  opening.value++;
}

/** Whether the editor came to rest, rather than failed to save. */
function settles(): Promise<boolean> {
  let stop = () => {};
  return new Promise<boolean>((resolve) => {
    stop = effect(() => {
      if (atRest.value || saveFailure.value) resolve(atRest.value);
    });
  }).finally(() => stop());
}

/** Refuses while the open notebook has ink that could not be saved. */
export async function openNotebook(id: string) {
  while (id !== checkout.notebook.id) {
    if (!(await settles())) throw new Error(`"${notebook.value.title}" has ink that is not saved, so it stays open.`);
    const [next, place] = await Promise.all([Checkout.of(id), readPlace(id)]);
    if (!next) throw new Error("That notebook has been deleted.");
    if (!atRest.value) continue;
    rememberPlace();
    adopt(next, place ?? null);
  }
  lastOpened.value = id;
  libraryShown.value = false;
}

/** Opens the notebook that was open last or, failing that, the newest or a first one. */
async function openLatest() {
  const asker = checkout;
  const usable = (await listNotebooks()).filter(({ trashed }) => !trashed);
  const latest = usable.find(({ id }) => id === lastOpened.value) ?? usable[0] ?? (await createNotebook(FIRST_TITLE));
  const [next, place] = await Promise.all([Checkout.of(latest.id), readPlace(latest.id)]);
  if (next && asker === checkout && atRest.value) adopt(next, place ?? null);
}

export function rememberPlace() {
  // A failure here loses no ink, and the next save reports it.
  writePlace(checkout.notebook.id, editor.place()).catch(() => {});
}

/** A notebook or one page of it, as the user sees it, whether or not it could be saved. */
export async function recordsOf(id: string, page?: number): Promise<Records> {
  if (id !== checkout.notebook.id) return readRecords(id);
  const unsaved = editor.unsaved();
  const pages = checkout.pageRecords();
  try {
    return await checkout.records(unsaved, page);
  } catch (error) {
    if (!saveFailure.value) throw error;
    tell(`${textOf(error)} The file holds only the ink that was not saved.`, { stays: true });
    return overlay({ pages, strokes: [] }, unsaved);
  }
}

export async function loadPage(page: number) {
  const asker = checkout;
  const strokes = await asker.loadPage(page).catch((error: Error) => error);
  if (asker !== checkout) return;
  if (strokes instanceof Error) {
    editor.pageFailed(page);
    tell(`A page could not be read. ${strokes.message}`);
    return;
  }
  const damaged = editor.pageLoaded(page, strokes);
  if (damaged > 0) tell(`This page has ${counted(damaged, "damaged stroke")}, which cannot be shown.`);
}

export async function save(changes: Changes) {
  clearTimeout(retryTimer);
  const outcome = await checkout.commit(changes).catch((error: Error) => error);
  if (outcome instanceof Error) {
    saveFailure.value = outcome.message;
    retryTimer = window.setTimeout(() => editor.retrySave(), RETRY_MS);
    editor.saveFailed();
    return;
  }
  if (outcome === "copied") {
    notebook.value = checkout.notebook;
    tell("Another tab changed this notebook too, so you are now in a copy. The library has both.", { stays: true });
  }
  if (outcome !== "stored") mayBeBehind.value = true;
  lastOpened.value = checkout.notebook.id;
  isStored.value = true;
  saveFailure.value = null;
  editor.saveDone();
  // Firefox asks the user, so wait until there is something to keep.
  if (!askedForPersistence) askForPersistence();
  askedForPersistence = true;
}

/** Takes in what was done to the open notebook from the library or from another tab. */
async function catchUp() {
  const asker = checkout;
  const stored = await findNotebook(asker.notebook.id);
  const next = stored && stored.revision !== asker.notebook.revision ? await Checkout.of(stored.id) : undefined;
  if (asker !== checkout) return;
  if (!atRest.value) {
    mayBeBehind.value = true;
  } else if (!stored || stored.trashed) {
    await openLatest();
  } else if (next) {
    adopt(next, editor.place());
  } else {
    notebook.value = checkout.notebook = stored;
  }
}

export async function startSession() {
  await openLatest().catch((error) => tell(textOf(error), { stays: true }));
  const check = () => {
    mayBeBehind.value = true;
  };
  onNews(["library", "ink"], check);
  // Emptying the trash may have made room.
  onNews(["library"], () => editor.retrySave());
  // A frozen tab can miss news.
  document.addEventListener("visibilitychange", () => (document.hidden ? rememberPlace() : check()));
  effect(() => {
    if (!mayBeBehind.value || !atRest.value) return;
    mayBeBehind.value = false;
    catchUp().catch(console.warn);
  });
  addEventListener("beforeunload", (event) => {
    editor.interrupt();
    rememberPlace();
    if (!atRest.value) event.preventDefault();
  });
}
