// Plays at the page's table as a person does: by the spoken names of its buttons.

/** The button whose spoken name starts with `name`. */
export function button(page, name) {
  const start = name.replace(/[$.*+?()]/g, "\\$&");
  return page.getByRole("button", { name: new RegExp(`^${start}(?![\\w ])`) });
}

export async function tap(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Waits until the rack holds `amount`, such as "$495". */
export function rackIs(page, amount) {
  return page
    .getByLabel("Rack", { exact: true })
    .and(page.getByText(amount, { exact: true }))
    .waitFor();
}

/** Types each line to the dealer, and waits until it is done. */
export async function say(page, ...lines) {
  for (const line of lines) {
    await tap(page, "Bets");
    await page.getByLabel("Or tell the dealer").fill(line);
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
}

/** Opens a sheet from the table's menu. */
export function fromMenu(page, name) {
  return tap(page, "Menu").then(() => page.getByRole("dialog").getByText(name).click());
}
