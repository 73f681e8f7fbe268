import { batch, type Signal, signal } from "@preact/signals";
import { withDatabase } from "./database";

const preferences = new Map<string, Signal<unknown>>();

/** A signal that is stored whenever it changes. Make it before `loadPreferences` runs. */
export function preference<T>(name: string, initial: T): Signal<T> {
  const value = signal(initial);
  preferences.set(name, value);
  return value;
}

export async function loadPreferences() {
  const read = (name: string) => withDatabase((database) => database.get("preferences", name));
  // Where storage fails, the defaults serve. The notebook's own failure is the one to report.
  const stored = await Promise.all([...preferences.keys()].map(read)).catch(() => []);
  batch(() => {
    for (const [index, value] of [...preferences.values()].entries()) value.value = stored[index] ?? value.peek();
  });
  for (const [name, value] of preferences) storeChanges(name, value);
}

function storeChanges(name: string, value: Signal<unknown>) {
  let last = value.peek();
  value.subscribe((now) => {
    if (now === last) return;
    last = now;
    withDatabase((database) => database.put("preferences", now, name)).catch(console.warn);
  });
}
