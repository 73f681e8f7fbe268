import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { appTests } from "./support/browser.js";
import { loadDatabase } from "./support/database.js";
import { across, openFromLibrary, sheet, shelfHolds, stem, stemsAmong, titled, wipe } from "./support/tasks.js";

const appTest = appTests();

const status = (app) => app.page.getByRole("status").innerText();
const failure = (app) => app.page.getByRole("alert").innerText();

/** Keeps every commit waiting, as a slow disk would, until the function that it gives is called. */
async function stallStorage(app) {
  await app.page.evaluate(async () => {
    const database = await new Promise((resolve) => {
      indexedDB.open("boru-notes").onsuccess = ({ target }) => resolve(target.result);
    });
    const strokes = database.transaction("strokes", "readwrite").objectStore("strokes");
    const hold = () => {
      if (!window.released) strokes.get(0).onsuccess = hold;
    };
    hold();
  });
  return () => app.page.evaluate("window.released = true");
}

async function opensWithStems(browser, file, xs) {
  const other = await browser.open();
  await other.upload(() => other.choose("More", "Open a file…"), file);
  await other.page.waitForFunction(() => window.boru.editor.counters().strokesLoaded > 0);
  assert.deepEqual(await stemsAmong(other, xs), xs);
  await other.page.context().close();
}

/** A tab that hears no news, like one that the system has frozen. */
function deaf() {
  BroadcastChannel.prototype.postMessage = () => {};
}

appTest('"Saved" waits for the commit', async (app) => {
  await app.write(stem(200));
  const release = await stallStorage(app);
  await app.pen.stroke(stem(300));
  await app.pen.stroke(stem(400));
  assert.deepEqual(await stemsAmong(app, [200, 300, 400]), [200, 300, 400]);
  assert.equal(await status(app), "Saving…");
  await release();
  await app.saved();
  assert.equal((await app.stored("strokes")).length, 3);
});

appTest(
  "when storage is full the ink is kept, offered as a download, and saved once there is room",
  async (app, browser) => {
    const { origin } = new URL(browser.url);
    await app.cdp.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    // Chromium remembers how much room an open database had.
    await wipe(app);
    await app.pen.stroke(stem(200));
    await app.pen.stroke(stem(300));
    assert.match(await failure(app), /storage is full/);
    assert.equal(await status(app), "Not saved");
    assert.deepEqual(await stemsAmong(app, [200, 300]), [200, 300]);
    await opensWithStems(browser, await app.download(() => app.press("Download")), [200, 300]);

    await app.cdp.send("Storage.overrideQuotaForOrigin", { origin });
    await app.saved();
    await app.reload();
    assert.deepEqual(await stemsAmong(app, [200, 300]), [200, 300]);
  },
);

appTest(
  "a commit that fails half-way stores nothing, and the notebook is not left while it is unsaved",
  async (app, browser) => {
    await app.write(stem(200), stem(300));
    await app.press("Library");
    await app.choose("Actions for My notes", "Duplicate");
    await shelfHolds(app, ["My notes", "My notes (copy)"]);
    await app.press("Back");
    await app.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (this.name === "notebooks" && !window.mended) throw new DOMException("Disk error.", "UnknownError");
        return put.apply(this, values);
      };
    });
    await app.pen.stroke(stem(400));
    assert.match(await failure(app), /storage failed \(Disk error\)/);
    assert.equal((await app.stored("strokes")).length, 4);
    await app.press("Eraser");
    await app.pen.stroke(across(280, 320));
    await opensWithStems(browser, await app.download(() => app.press("Download")), [200, 400]);

    await app.press("Library", "My notes (copy)");
    await app.message("has ink that is not saved");
    await app.press("Back");
    await app.page.evaluate("window.mended = true");
    await app.saved();
    await app.reload();
    assert.deepEqual(await stemsAmong(app, [200, 300, 400]), [200, 400]);
  },
);

const withoutStorage = () => {
  indexedDB.open = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
};

appTest("with no storage at all, one can still write and download", { init: withoutStorage }, async (app, browser) => {
  await app.message("storage failed");
  assert.notEqual(await status(app), "Saved");
  await app.pen.stroke(stem(200));
  assert.match(await failure(app), /Access is denied/);
  await opensWithStems(browser, await app.download(() => app.press("Download")), [200]);
});

appTest("two tabs on one notebook see each other's ink", async (app) => {
  await app.write(stem(200));
  const other = await app.anotherTab();
  await other.write(stem(300));
  await app.page.waitForFunction(() => window.boru.editor.counters().strokesLoaded === 2);
  await app.press("Eraser");
  await app.write(across(180, 220));
  await other.page.waitForFunction(() => window.boru.editor.counters().strokesLoaded === 1);
  assert.deepEqual(await stemsAmong(other, [200, 300]), [300]);
  assert.equal((await app.stored("notebooks")).length, 1);
});

appTest("a tab that has missed another's edits adds to them, or goes on in a copy", { init: deaf }, async (app) => {
  const other = await app.anotherTab();
  await app.write(stem(200));
  await other.write(stem(300));
  await other.page.waitForFunction(() => window.boru.editor.counters().strokesLoaded === 2);
  assert.deepEqual(await stemsAmong(other, [200, 300]), [200, 300]);

  await app.press("Eraser");
  await app.write(across(180, 220));
  await app.message("you are now in a copy");
  await titled(app, "My notes (from another tab)");
  await app.reload();
  assert.deepEqual(await stemsAmong(app, [200, 300]), [300]);
  await app.press("Library");
  await openFromLibrary(app, "My notes");
  assert.deepEqual(await stemsAmong(app, [200, 300]), [200, 300]);
});

appTest(
  "the browser is asked to keep the library",
  {
    init: () => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return true;
      };
    },
  },
  async (app) => {
    await app.press("Library");
    await app.page.getByText("Safari may erase them after seven days").waitFor();
    await app.press("Back");
    await app.write(stem(200));
    await app.press("Library");
    await app.page.getByText("It has agreed to keep them").waitFor();
    assert.equal(await app.page.evaluate("window.asked"), true);
  },
);

appTest("a version 1 database opens as it was left, and takes more ink", async (app) => {
  const kept = JSON.parse(readFileSync(new URL("data/database-version-1.json", import.meta.url)));
  await loadDatabase(app, kept);
  await titled(app, "Kept for good");
  assert.equal((await app.call("state")).pageIndex, 1);
  assert.deepEqual(await stemsAmong(app, [200, 300, 400, 500]), [500]);
  await app.call("goToPage", 0);
  assert.deepEqual(await stemsAmong(app, [200, 300, 400, 500]), [200, 400]);
  assert.deepEqual(await stemsAmong(app, [200, 300, 400, 500], 310), [200, 300, 400]);
  assert.ok((await sheet(app)).count((red, _green, blue) => red > 240 && blue < 180) > 1000);
  await app.write(stem(600));
  await app.reload();
  assert.deepEqual(await stemsAmong(app, [200, 400, 600]), [200, 400, 600]);
  await app.press("Colour and size", "Letters");
  assert.equal(await app.button("Italic").getAttribute("aria-pressed"), "true");
  await app.press("Library", "Trash");
  await shelfHolds(app, ["My notes"]);
});

appTest("a database of a later version is left alone", async (app) => {
  await loadDatabase(app, { version: 2, stores: [{ name: "future", keyPath: null, rows: [["key", "value"]] }] });
  await app.message("A newer version of Boru Notes");
  await app.pen.stroke(stem(200));
  assert.match(await failure(app), /newer version/);
  assert.deepEqual(await app.stored("future"), ["value"]);
});
