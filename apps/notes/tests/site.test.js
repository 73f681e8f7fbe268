import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startBrowser } from "./support/browser.js";
import { SITE, serve } from "./support/site.js";
import { stem, stemsAmong } from "./support/tasks.js";

const MOST_FIRST_LOAD_BYTES = 700_000;
const PATH = "some/other place/";

const browser = await startBrowser();
after(() => browser.stop());

/** The app, installed from a copy of the site that lies under PATH. */
async function install(t) {
  const root = mkdtempSync(join(tmpdir(), "boru-site-"));
  cpSync(SITE, join(root, PATH), { recursive: true });
  const site = await serve({ folder: root });
  const app = await browser.open({ url: site.url + PATH, serviceWorkers: "allow" });
  t.after(async () => {
    await app.page.context().close();
    await site.stop();
    rmSync(root, { recursive: true });
  });
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { app, site, folder: join(root, PATH) };
}

test("the first load is small, and calls no other host", async (t) => {
  const app = await browser.open();
  const loads = await app.page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "transferSize" in entry)
      .map(({ name, transferSize }) => ({ name, transferSize })),
  );
  const totalBytes = loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
  t.diagnostic(`${totalBytes} bytes`);
  assert.ok(loads.some(({ name, transferSize }) => name.endsWith(".wasm") && transferSize > 0));
  assert.ok(totalBytes < MOST_FIRST_LOAD_BYTES, `${totalBytes} bytes`);
  assert.deepEqual(
    loads.filter(({ name }) => !name.startsWith(browser.url)),
    [],
  );
  await app.page.context().close();
});

test("under any path it can be installed, and then works with no server", async (t) => {
  const { app, site } = await install(t);
  const { url, errors, data } = await app.cdp.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(new URL(JSON.parse(data).start_url, url).href, app.page.url());
  const { installabilityErrors } = await app.cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  await site.stop();
  await app.reload();
  await app.write(stem(200));
  const file = await app.download(() => app.choose("More", "Download as .boru"));
  assert.ok(file.buffer.includes("application/x-boru"));
  assert.deepEqual(app.errors, []);
});

test("an update waits for the stroke, for other tabs and for the user", async (t) => {
  const { app, folder } = await install(t);
  const release = async (name) => {
    appendFileSync(join(folder, "sw.js"), `\n// ${name}`);
    await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await app.button("More").locator(".badge").waitFor();
  };
  const isWaiting = () => app.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await app.page.evaluate("window.firstVisit = true");
  const points = stem(200);
  await app.pen.down(points[0]);
  await release("second");
  await app.pen.move(points);
  await app.pen.up(points.at(-1));
  await app.saved();

  const other = await app.anotherTab();
  await app.choose("More", "Update Boru Notes");
  await app.message("Close the other tabs");
  assert.equal(await app.page.evaluate("window.firstVisit"), true);
  await other.page.close();
  await app.page.waitForTimeout(300);
  await Promise.all([app.page.waitForEvent("load"), app.choose("More", "Update Boru Notes")]);
  await app.ready();
  assert.equal(await isWaiting(), false);

  await release("third");
  await app.reload();
  assert.equal(await isWaiting(), false);
  assert.deepEqual(await stemsAmong(app, [200]), [200]);
});
