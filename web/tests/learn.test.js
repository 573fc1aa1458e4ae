// The Learn screen. Pays and edges are the published ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, usePages } from "./support/browser.js";

const open = usePages();

async function enter(page, label, text) {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

test("a bet says what it costs, and what a stake wins", async () => {
  const page = await open("#/learn/bets");
  assert.match(await page.getByRole("row", { name: /^place 6,8/i }).textContent(), /7:6.*1\.52%/);
  await assertAccessible(page);
  await page.getByRole("button", { name: /^place 6,8/i }).tap();
  await enter(page, "What does it pay", "42");
  await page.getByText("Wins $49").waitFor();
  await assertAccessible(page);
  await enter(page, "What does it pay", "lots");
  assert.match(await page.getByRole("alert").textContent(), /lots/);
});

test("costs follow the house, and a bad rule is named", async () => {
  const page = await open("#/learn/bets");
  await page.getByRole("combobox", { name: "House" }).selectOption("crapless");
  await page.getByRole("row", { name: /^pass 1:1 5\.38%/i }).waitFor();
  await enter(page, "Table minimum", "ten");
  assert.match(await page.getByRole("alert").textContent(), /ten/);
  await enter(page, "Table minimum", "10");
  await page.getByRole("row", { name: /^pass 1:1 .* on \$10$/i }).waitFor();
});

test("a drill explains, goes on after nonsense, and counts", async () => {
  const page = await open("#/learn/drills?topic=pays&seed=1");
  const reply = page.locator("form").getByRole("status");
  await enter(page, "Your answer", "dunno");
  await page.getByRole("button", { name: "Check" }).waitFor();
  await enter(page, "Your answer", "99999");
  const [, due] = /The answer is \$([\d,]+)/.exec(await reply.textContent());
  await page.getByText("0 of 1 right").waitFor();
  await assertAccessible(page);

  const fresh = await open("#/learn/drills?topic=pays&seed=1");
  await enter(fresh, "Your answer", due);
  await fresh.getByText("1 of 1 right").waitFor();
  await fresh.keyboard.press("Enter");
  await fresh.getByRole("button", { name: "Check" }).waitFor();
});

test("a word is found by any of its names", async () => {
  const page = await open("#/learn/words");
  await page.getByLabel("Find a word").fill("Line away");
  assert.equal(await page.getByRole("term").first().textContent(), "seven-out");
  await assertAccessible(page);
});

test("the lesson is on offer", async () => {
  const page = await open("#/learn");
  const lesson = page.getByRole("link", { name: "Take the lesson" });
  assert.equal(await lesson.getAttribute("href"), "#/table?lesson=1");
  await assertAccessible(page);
});
