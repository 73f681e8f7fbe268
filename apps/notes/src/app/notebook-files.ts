// Downloads, backup and restore. What they need is loaded when it is first used.
import type { Scope } from "../files/export";
import type { Notebook } from "../storage/database";
import { preference } from "../storage/preferences";
import { attempt, tell, whileWorking } from "./messages";
import { recordsOf } from "./session";
import { download, fileName, pickFiles } from "./transfer";

export const lastBackupMs = preference("lastBackupMs", 0);

export const downloadNotebook = ({ id, title }: Notebook) =>
  whileWorking("Packing the notebook…", async () => {
    const { writeBoru } = await import("../files/client");
    const bytes = await writeBoru(title, await recordsOf(id));
    download(new File([bytes as BlobPart], fileName(title, ".boru"), { type: "application/x-boru" }));
  });

export const backUp = () =>
  whileWorking("Backing up…", async () => {
    const { file, faults } = await (await import("../backup/write")).writeBackup();
    download(file);
    if (faults.length > 0) throw new Error(["The backup is not complete.", ...faults].join("\n"));
    lastBackupMs.value = Date.now();
  });

export const restore = (file: File) =>
  whileWorking("Restoring…", async () => {
    const { summary, faults } = await (await import("../backup/restore")).restoreBackup(file);
    tell([summary, ...faults].join("\n"), { stays: faults.length > 0 });
  });

export async function pickAndRestore() {
  const [file] = await pickFiles(".zip,application/zip");
  if (file) await restore(file);
}

export const offerExport = (scope: Scope) =>
  attempt(async () => (await import("../files/export-dialog")).showExport(scope));
