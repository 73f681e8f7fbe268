import assert from "node:assert/strict";
import { test } from "node:test";
import { line } from "./support/input.js";
import { serve } from "./support/site.js";
import { startWebKit } from "./support/webkit.js";

const XS = [200, 300, 400];
const SAVED = 'document.querySelector("[role=status]").textContent === "Saved"';
const TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

test("in WebKitGTK it writes, undoes, keeps the ink over a reload, and packs a .boru file", async (t) => {
  const site = await serve();
  t.after(site.stop);
  const webkit = await startWebKit();
  t.after(webkit.stop);
  t.diagnostic(`WebKitGTK ${webkit.version}`);

  async function open() {
    await webkit.goto(site.url);
    await webkit.until('!!window.boru || !!document.querySelector(".cannot-start")');
    assert.equal(await webkit.evaluate('document.querySelector("[role=alert], .message")?.textContent'), null);
  }
  async function stems() {
    await webkit.evaluate(`boru.pagesRead().then(() => ${TWO_FRAMES})`);
    const picture = await webkit.picture();
    return XS.filter((x) => Math.max(...picture.at(x, 300)) < 64);
  }

  await open();
  for (const x of XS) await webkit.stroke(line([x, 250], [x, 350], { count: 4 }));
  assert.deepEqual(await stems(), XS);
  await webkit.press("Undo");
  await webkit.until(SAVED);
  await open();
  assert.deepEqual(await stems(), [200, 300]);

  // WebDriver cannot fetch a download, so the file is caught on its way there.
  await webkit.evaluate("void (URL.createObjectURL = (file) => ((window.file = file), '#'))");
  await webkit.evaluate("void (HTMLAnchorElement.prototype.click = () => {})");
  await webkit.press("More");
  await webkit.press("Download as .boru");
  assert.match(await webkit.until("window.file?.text()"), /^PK.*application\/x-boru/s);
});
