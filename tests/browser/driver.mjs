// Drives the built site with real input. Controls are found by id in `jumplab.snapshot()`, never by position.
//
//   const site = useSite();
//   test("...", async (t) => {
//     const lab = await site.open(t);
//     await lab.click("B.use_coyote");
//     await lab.hold("ArrowRight", 500);
//     assert.ok((await lab.lane("A")).x > 5);
//   });
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { launchBrowser, serve } from "./browser.mjs";
import { CanvasDriver, middle } from "./canvas-driver.mjs";
import { installClock } from "./clock.mjs";
import { eventually, patience, root } from "./support.mjs";

/** Starts one browser and one server for the calling test file. */
export function useSite() {
  const site = { open: (t, options) => open(t, site, options) };
  let server;
  before(async () => {
    [server, site.browser] = await Promise.all([serve(path.join(root, "dist/web")), launchBrowser()]);
    site.url = server.url;
  });
  after(async () => {
    await site.browser.close();
    server.close();
  });
  return site;
}

/**
 * Opens the page in a new context. The test fails on any error in the page, and on any request to another origin.
 *
 * - `link`: a link or fragment to open.
 * - `host`: the address of a page that has the site in an iframe, to open instead.
 * - `realTime`: leaves the browser's own clock in place. Only frames(), snapshot() and the input methods then apply.
 * - `prepare(page)`: runs before the page loads.
 * - `expectError`: a pattern for the errors that the test provokes.
 * - `starts`: false where the program is not expected to reach its first frame.
 *
 * Other options go to Playwright's newContext().
 */
async function open(t, site, { link = "", host, realTime, prepare, expectError, starts = true, ...options } = {}) {
  const context = await site.browser.newContext({
    viewport: { width: 800, height: 600 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(patience);
  const problems = [];
  const report = (message) => expectError?.test(message) || problems.push(message);
  const origins = [site.url, host ?? site.url].map((url) => new URL(url).origin);
  context.on("console", (message) => message.type() === "error" && report(message.text()));
  context.on("weberror", (error) => report(error.error().stack));
  context.on("request", (request) => origins.includes(new URL(request.url()).origin) || report(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, [], "errors in the page, or requests to another origin");
  });

  const page = await context.newPage();
  if (!realTime) await context.addInitScript(installClock);
  await prepare?.(page);
  await page.goto(host ?? site.url + link.replace(/^[^#]*/, ""), { waitUntil: starts ? "load" : "commit" });
  const lab = new Driver(page, page.frames().at(-1));
  if (starts) await lab.started();
  return lab;
}

/** Adds the page around the canvas. */
class Driver extends CanvasDriver {
  /** The message on show, or null. */
  notice() {
    return this.frame.evaluate(() => {
      const notice = document.getElementById("notice");
      return notice.hidden ? null : document.getElementById("notice-text").textContent;
    });
  }

  /** Dismisses any old message, does the action, and returns the message that it brings. */
  async noticeFrom(action) {
    if (await this.notice()) await this.press("#notice-close");
    await action();
    return eventually(() => this.notice());
  }

  /** A headless tab is never really hidden, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.frame.evaluate((hidden) => {
      const state = { hidden, visibilityState: hidden ? "hidden" : "visible" };
      for (const [key, value] of Object.entries(state))
        Object.defineProperty(document, key, { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /** Clicks an HTML element. */
  async press(selector) {
    const point = middle(await this.frame.locator(selector).boundingBox());
    await this.mouse.click(point.x, point.y);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async share() {
    assert.match(await this.noticeFrom(() => this.press("#share")), /copied/);
    return this.clipboard();
  }

  /** Opens a file through the picker, which `ask` brings up. Returns the page's message about it. */
  openFile(name, content, ask = () => this.press("#open")) {
    return this.noticeFrom(async () => {
      const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
      await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
    });
  }

  /** Does the action, and returns the file that it saves. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }
}
