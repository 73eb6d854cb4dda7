import assert from "node:assert/strict";
import { test } from "node:test";
import { assertPageEndsWith } from "./docs.mjs";
import { output } from "./program.mjs";

test("the parameters are listed under one heading and table for each group", () => {
  const sections = output("parameters").split(/^## /m).slice(1);
  const headings = sections.map((section) => section.split("\n")[0]);
  assert.deepEqual(headings.slice(0, 4), ["Jump", "Assists", "Run", "In the air"]);
  assert.equal(new Set(headings).size, headings.length);
  for (const section of sections) assert.match(section, /^.+\n\n\| Key .+\n\|---.+\n(\| `\w+` .+\n)+\n?$/);
});

test("the reference page lists the parameters as the program does", () => {
  assertPageEndsWith("parameters.md", output("parameters"));
});
