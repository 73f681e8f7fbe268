import { signal } from "@preact/signals";

/** Whether the browser has promised not to erase the library by itself. */
export const persistent = signal(false);

// WebKitGTK, and any browser without HTTPS, has no `navigator.storage`.
export async function checkPersistence() {
  persistent.value = (await navigator.storage?.persisted?.()) ?? false;
}

export async function askForPersistence() {
  persistent.value = (await navigator.storage?.persist?.()) ?? false;
}
