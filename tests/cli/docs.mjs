// Keeps the generated end of a page in docs/ current.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const marker = "<!-- The rest is generated: run the tests with JUMPLAB_UPDATE_DOCS=1 to rewrite it. -->\n\n";

export function assertPageEndsWith(name, generated) {
  const path = join(import.meta.dirname, "../../docs", name);
  const read = () => readFileSync(path, "utf8").split(marker);
  if (process.env.JUMPLAB_UPDATE_DOCS === "1") writeFileSync(path, read()[0] + marker + generated);
  assert.equal(read()[1], generated, `docs/${name} is out of date: run the tests with JUMPLAB_UPDATE_DOCS=1`);
}
