import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

test("the engine page shows the example as it is built", () => {
  assert.equal(read("engine.md").match(/```cpp\n(.*?)```/s)[1], read("examples/catch.cpp"));
});
