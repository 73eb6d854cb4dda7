// Reads the source, because a release build shows a missing key as itself and says nothing.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const folder = join(import.meta.dirname, "../../src");
const read = (name) => readFileSync(join(folder, name), "utf8").replace(/^\s*(#include|\/\/).*$/gm, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const keys = captures(read("text/english.cpp"), /^\s*\{"([^"]+)",/gm);
const source = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(cpp|h)$/.test(name) && !name.endsWith("english.cpp"))
  .map(read)
  .join("\n");

// Widget ids and file names look like keys. These functions take one first, and do not look it up.
const takesId =
  /\b(button|sense|handle|dragged|place_label|head_row|begin_area|begin_menu|text_field|menu_item|toggle|slider|draw_sentence|save_file)\((\w+ \? )?"[^"]*"/g;
const keyLike = /"(?!index\.json|atlas\.png|sounds\.pcm|\w+\.jumplab")([a-z_]+(?:\.[a-z_0-9]+)+)"(?! *\+)/g;

test("every key that the source names is in the catalogue", () => {
  const named = captures(source.replace(takesId, ""), keyLike);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.filter((key) => !keys.includes(key)),
    [],
  );
});

test("every key in the catalogue is named by the source, whole or in parts", () => {
  const named = new Set(captures(source, keyLike));
  const prefixes = captures(source, /\btext\("([a-z_.]+\.)" \+/g);
  const isBuilt = (key) =>
    prefixes.some((prefix) => key.startsWith(prefix) && new RegExp(`"${key.slice(prefix.length)}[":]`).test(source));
  const suffixes = captures(source, /\+ "(_[a-z]+)"/g);
  const isVariant = (key) => suffixes.some((suffix) => key.endsWith(suffix) && named.has(key.slice(0, -suffix.length)));
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !named.has(key) && !isBuilt(key) && !isVariant(key)),
    [],
  );
});
