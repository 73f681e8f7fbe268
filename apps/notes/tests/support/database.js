/**
 * Replaces the app's database, and starts the app on it. `database` is { version, stores: [{ name, keyPath, rows }] },
 * where a row is [key, value] and a value's `bytes` are in Base64.
 */
export async function loadDatabase(app, database) {
  const url = app.page.url();
  // Of the same origin, but not the app.
  await app.page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await app.page.goto(new URL("blank", url).href);
  await app.page.evaluate(async ({ version, stores }) => {
    indexedDB.deleteDatabase("boru-notes");
    const opening = indexedDB.open("boru-notes", version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const [key, value] of rows) {
          if (value.bytes) value.bytes = Uint8Array.from(atob(value.bytes), (letter) => letter.charCodeAt(0));
          store.put(value, keyPath ? undefined : key);
        }
      }
    };
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    opening.result.close();
  }, database);
  await app.page.goto(url);
  await app.ready();
}
