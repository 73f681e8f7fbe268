import { Archive, ArchiveRestore, ChevronLeft, FolderOpen, Plus, Search, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, counted } from "../../app/messages";
import { backUp, lastBackupMs, pickAndRestore } from "../../app/notebook-files";
import { pickAndOpen } from "../../app/open-files";
import { libraryShown } from "../../app/session";
import type { Notebook } from "../../storage/database";
import { onNews } from "../../storage/news";
import { listNotebooks } from "../../storage/notebooks";
import { askForPersistence, persistent } from "../../storage/persistence";
import { Button, IconButton } from "../controls";
import { Cover, deleteForGood } from "./cover";
import { newNotebook } from "./notebook-dialog";

const leave = () => {
  libraryShown.value = false;
};

/** Without case or accents. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

const matching = (notebooks: Notebook[], query: string) => {
  const words = plain(query).split(/\s+/);
  return notebooks.filter(({ title }) => words.every((word) => plain(title).includes(word)));
};

function useNotebooks(): Notebook[] | undefined {
  const [notebooks, setNotebooks] = useState<Notebook[]>();
  useEffect(() => {
    const reload = () => attempt(async () => setNotebooks(await listNotebooks()));
    reload();
    return onNews(["library", "ink"], reload);
  }, []);
  return notebooks;
}

function Safekeeping() {
  const backedUp =
    lastBackupMs.value && new Date(lastBackupMs.value).toLocaleDateString(undefined, { dateStyle: "medium" });
  return (
    <footer>
      <p class="hint">
        Your notes are only in this browser, on this device.{" "}
        {persistent.value
          ? "It has agreed to keep them."
          : "It has not agreed to keep them, and Safari may erase them after seven days without a visit. Add Boru Notes to the Home Screen, and back up."}{" "}
        {backedUp ? `Last backup: ${backedUp}.` : "There is no backup yet."}
      </p>
      <div class="chips">
        {!persistent.value && <Button onClick={() => attempt(askToKeep)}>Ask to keep them</Button>}
        <Button icon={Archive} onClick={backUp}>
          Back up
        </Button>
        <Button icon={ArchiveRestore} onClick={pickAndRestore}>
          Restore a backup…
        </Button>
      </div>
    </footer>
  );
}

async function askToKeep() {
  await askForPersistence();
  if (!persistent.value) throw new Error("The browser did not agree. Most do once the app is installed.");
}

function Shelf({ notebooks, query, inTrash }: { notebooks: Notebook[]; query: string; inTrash: boolean }) {
  const found = matching(notebooks, query);
  const whyEmpty = query
    ? `No title has "${query}" in it.`
    : inTrash
      ? "The trash is empty."
      : "There are no notebooks.";
  return (
    <div class="shelf">
      {found.length === 0 && <p class="hint empty">{whyEmpty}</p>}
      <ul aria-label={inTrash ? "Trash" : "Notebooks"}>
        {found.map((notebook) => (
          <Cover key={notebook.id} notebook={notebook} />
        ))}
      </ul>
    </div>
  );
}

const takeFocus = (library: HTMLElement | null) => library?.focus();

export function Library() {
  const notebooks = useNotebooks();
  const [query, setQuery] = useState("");
  const [inTrash, setInTrash] = useState(false);
  const shelved = notebooks?.filter(({ trashed }) => trashed === inTrash) ?? [];
  return (
    <section class="library" aria-label="Library" tabIndex={-1} ref={takeFocus}>
      <header>
        <IconButton icon={ChevronLeft} label="Back" onClick={inTrash ? () => setInTrash(false) : leave} />
        <h1>{inTrash ? "Trash" : "Library"}</h1>
        <label class="search">
          <Search size={18} />
          <input
            type="search"
            aria-label="Search by title"
            placeholder="Search"
            onInput={(event) => setQuery(event.currentTarget.value.trim())}
          />
        </label>
        {inTrash ? (
          <Button
            danger
            disabled={shelved.length === 0}
            onClick={() => deleteForGood(shelved, counted(shelved.length, "notebook"))}
          >
            Empty the trash…
          </Button>
        ) : (
          <>
            <IconButton icon={FolderOpen} label="Open a file…" onClick={pickAndOpen} />
            <IconButton icon={Trash2} label="Trash" onClick={() => setInTrash(true)} />
            <Button primary icon={Plus} aria-label="New notebook" onClick={newNotebook}>
              New
            </Button>
          </>
        )}
      </header>
      {notebooks ? <Shelf notebooks={shelved} query={query} inTrash={inTrash} /> : <div class="shelf" />}
      <Safekeeping />
    </section>
  );
}
