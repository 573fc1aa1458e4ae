import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, usePages } from "./support/browser.js";

const open = usePages();

test("the back button and a reload keep to the screen", async () => {
  const page = await open();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Plan" }).tap();
  await page.reload();
  assert.equal(await page.locator("nav [aria-current]").first().innerText(), "Plan");
  await page.goBack();
  await page.locator("nav [aria-current]", { hasText: "Table" }).waitFor();
});
