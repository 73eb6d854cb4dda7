// Start-up, and what the page says when it cannot start.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./driver.mjs";
import { cliRun, eventually, palette, pixelsOf } from "./support.mjs";

const site = useSite();
const firstFrameMarks = (lab) => lab.page.evaluate(() => performance.getEntriesByName("first-frame").length);

test("on the browser's own clock the page loads three files from its own folder, draws and plays", async (t) => {
  const requests = [];
  const prepare = (page) => page.on("request", (request) => requests.push(request.url()));
  const lab = await site.open(t, { realTime: true, prepare, viewport: { width: 640, height: 400 } });
  assert.equal(await firstFrameMarks(lab), 1);
  assert.equal(await lab.page.isVisible("#loading"), false);
  for (const letter of "AB") {
    const view = await lab.screenshot(`${letter}.view`);
    assert.ok(pixelsOf(view, palette.light.ground).length > 1000, `lane ${letter} has ground`);
  }

  await lab.key("2");
  await lab.keyboard.down("ArrowLeft");
  await eventually(async () => (await lab.snapshot()).lanes.every((lane) => lane.x < 24 && lane.x > 12));
  assert.deepEqual(
    requests.map((url) => url.replace(/-\w+\.(wasm|pcm)$/, ".$1")),
    [site.url, `${site.url}jumplab.wasm`, `${site.url}sounds.pcm`],
  );
  assert.match(await (await fetch(`${site.url}licences.txt`)).text(), /Dear ImGui/);
});

/** Runs in the page: holds back the program after its first 100 kB, until `finishDownload(whole)` is called. */
function stallDownload() {
  const realFetch = window.fetch;
  window.fetch = async (url) => {
    const bytes = new Uint8Array(await (await realFetch(url)).arrayBuffer());
    const start = (controller) => {
      controller.enqueue(bytes.slice(0, 100_000));
      window.finishDownload = (whole) => {
        if (!whole) return controller.error(new TypeError("network error"));
        controller.enqueue(bytes.slice(100_000));
        controller.close();
      };
    };
    return new Response(new ReadableStream({ start }));
  };
}

const progress = (lab) => lab.page.evaluate(() => document.getElementById("progress")?.value);

test("a slow download shows its progress, and the first frame is marked only once it is drawn", async (t) => {
  const lab = await site.open(t, { starts: false, prepare: (page) => page.addInitScript(stallDownload) });
  assert.ok((await eventually(() => progress(lab))) < 0.5);
  assert.equal(await lab.page.isVisible("#progress"), true);
  assert.equal(await lab.page.isDisabled("#share"), true);
  assert.equal(await firstFrameMarks(lab), 0);

  await lab.page.evaluate(() => finishDownload(true));
  await lab.started();
  assert.equal(await progress(lab), 1);
  assert.equal(await lab.page.isVisible("#loading"), false);
  assert.equal(await firstFrameMarks(lab), 1);
});

const linkWithHighJump = (t) => `#${cliRun(t, "P..\n###", "", "--set", "jump_height=7").link.split("#")[1]}`;

async function assertExplained(lab, link, words) {
  await lab.page.locator("#failure").waitFor();
  assert.match(await lab.page.innerText("#failure"), words);
  assert.equal(await lab.page.isVisible("#loading"), false);
  assert.equal(lab.page.url(), site.url + link);
}

const onProgram = (answer) => (page) => page.route("**/*.wasm", answer);
const failures = {
  "no WebGL": {
    prepare: (page) => page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null"),
    words: /no WebGL2.*hardware acceleration/,
  },
  "no WebAssembly": {
    prepare: (page) => page.addInitScript("delete window.WebAssembly"),
    words: /could not run the program's WebAssembly/,
  },
  "a missing program": {
    prepare: onProgram((route) => route.fulfill({ status: 404 })),
    expectError: /Failed to load resource/,
    words: /did not download.*reload/,
  },
  "a wifi login page in place of the program": {
    prepare: onProgram((route) => route.fulfill({ contentType: "text/html", body: "<p>Log in to the wifi</p>" })),
    words: /did not download.*reload/,
  },
};
for (const [name, { words, ...options }] of Object.entries(failures)) {
  test(`${name} is explained, with the link intact`, async (t) => {
    const link = linkWithHighJump(t);
    await assertExplained(await site.open(t, { link, starts: false, ...options }), link, words);
  });
}

test("a download that breaks off is explained, with the link intact", async (t) => {
  const link = linkWithHighJump(t);
  const lab = await site.open(t, { link, starts: false, prepare: (page) => page.addInitScript(stallDownload) });
  await eventually(() => progress(lab));
  await lab.page.evaluate(() => finishDownload(false));
  await assertExplained(lab, link, /did not download/);
});

test("after a failed download, Reload opens the same link", async (t) => {
  const link = linkWithHighJump(t);
  const prepare = onProgram((route) => route.abort());
  const lab = await site.open(t, { link, starts: false, prepare, expectError: /Failed to load resource/ });
  await assertExplained(lab, link, /did not download/);
  await lab.page.unrouteAll();
  await Promise.all([lab.page.waitForEvent("load"), lab.press("#reload")]);
  await lab.started();
  assert.equal((await lab.tuning("A")).jump_height, 7);
});

test("a lost graphics context is explained, and Reload keeps the latest edit", async (t) => {
  const lab = await site.open(t);
  await lab.enter("A.jump_height", 7);
  await lab.page.evaluate(() =>
    document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await lab.page.locator("#failure").waitFor();
  assert.match(await lab.page.innerText("#failure"), /took the graphics away/);
  await Promise.all([lab.page.waitForEvent("load"), lab.press("#reload")]);
  await lab.started();
  assert.equal((await lab.tuning("A")).jump_height, 7);
});
