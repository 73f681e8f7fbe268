// A new version is fetched in the background and waits. It takes over only when asked, or as the app starts, and
// never while another tab is open: that tab may still need files of the old version.
import { signal } from "@preact/signals";
import { atRest } from "./engine";

const OPEN_TAB_LOCK = "boru-notes-tab";

export const waitingVersion = signal<ServiceWorker | null>(null);

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === OPEN_TAB_LOCK).length <= 1;
}

/** Takes no input from here on, so that nothing is written between the check and the reload. */
function switchTo(version: ServiceWorker): Promise<never> {
  document.body.inert = true;
  version.addEventListener("statechange", () => version.state !== "activating" && location.reload());
  version.postMessage({ type: "SKIP_WAITING" });
  return new Promise(() => {});
}

export async function applyUpdate() {
  if (!(await isOnlyTab())) throw new Error("Close the other tabs of Boru Notes, then update.");
  if (!atRest.value) throw new Error("There is ink that is not saved yet, so the update waits.");
  if (waitingVersion.value) await switchTo(waitingVersion.value);
}

/** Call it before the page can be written on. */
export async function applyWaitingUpdate() {
  // Without HTTPS there are neither service workers nor locks, and the app needs its server.
  if (!navigator.serviceWorker) return;
  await new Promise<void>((held) => {
    const holdForGood = () => new Promise(() => held());
    navigator.locks.request(OPEN_TAB_LOCK, { mode: "shared" }, holdForGood).catch(() => held());
  });
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (waiting && (await isOnlyTab())) await switchTo(waiting);
}

export async function watchForUpdates() {
  const registration = await navigator.serviceWorker?.register("./sw.js");
  if (!registration) return;
  const look = () => {
    waitingVersion.value = registration.active && registration.waiting;
    registration.installing?.addEventListener("statechange", look);
  };
  registration.addEventListener("updatefound", look);
  look();
  // An installed app may stay open for weeks. Offline, the check fails and nothing is amiss.
  document.addEventListener("visibilitychange", () => !document.hidden && registration.update().catch(() => {}));
}
