// A game is never lost: reloads, killed tabs, two tabs, refused storage, files and crashes.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { usePages } from "./support/browser.js";
import { button, fromMenu, rackIs, tap } from "./support/table.js";

const open = usePages();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return readFile(await file.path(), "utf8");
}

function upload(page, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByLabel("Open a file").setInputFiles(file);
}

test("what was shown survives a reload and a killed tab, with its undo and its dice", async () => {
  const page = await open("#/table?dice=2-2+1-3");
  await tap(page, "Pass", "Roll", "Place 6");
  await rackIs(page, "$489");
  await page.reload();
  await tap(page, "Field");
  await rackIs(page, "$484");
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  const next = await secondTab(page);
  await rackIs(next, "$484");
  await tap(next, "Undo", "Roll");
  await rackIs(next, "$499");
});

test("a game of several stored pages comes back whole, also after undoing across one", async () => {
  const page = await open("#/table?seed=1");
  await rackIs(page, "$500");
  await button(page, "Field").focus();
  for (let i = 0; i < 52; i++) await page.keyboard.press("Enter");
  await rackIs(page, "$240");
  await page.reload();
  await rackIs(page, "$240");
  await tap(page, "Undo", "Undo", "Undo");
  await rackIs(page, "$255");
  await page.reload();
  await rackIs(page, "$255");
});

test("a tab that is behind cannot spoil the game", async () => {
  const page = await open("#/table?seed=1", {
    // Two windows side by side: neither is told that it has come to the front.
    init: () => addEventListener("focus", (event) => event.stopImmediatePropagation()),
  });
  await tap(page, "Pass");
  await rackIs(page, "$495");
  const other = await secondTab(page);
  await tap(other, "Place 6");
  await rackIs(other, "$489");
  await tap(page, "Field");
  await page.getByText(/another tab/).waitFor();
  await rackIs(page, "$489");
  await tap(page, "Field");
  await rackIs(page, "$484");
  await other.reload();
  await rackIs(other, "$484");
});

test("where storage is refused, play goes on and the page says so", async () => {
  const page = await open("#/table?dice=3-4", {
    init: () => {
      for (const name of ["indexedDB", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("refused", "SecurityError");
          },
        });
    },
  });
  await tap(page, "Pass", "Roll");
  await rackIs(page, "$505");
  await page.getByText("Not saving").waitFor();
});

test("moves made while storage was full are stored once there is room", async () => {
  const page = await open("#/table?seed=1");
  await rackIs(page, "$500");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await tap(page, "Pass");
  await page.getByText("Not saving").waitFor();
  // Opening the game again must not take its unstored moves for another tab's.
  await fromMenu(page, "Saved games");
  await page.getByText(/^Open now/).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.evaluate(() => window.makeRoom());
  await tap(page, "Field");
  await page.getByText("Not saving").waitFor({ state: "detached" });
  await page.reload();
  await rackIs(page, "$490");
});

test("after a trap the page says so, and comes back with the saved game", async () => {
  const page = await open("#/table?seed=1", {
    init: () => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...given) => {
        const { exports } = await instantiate(...given);
        const craps_game_send = (...line) => {
          const status = exports.craps_game_send(...line);
          if (window.trap?.pop()) throw new WebAssembly.RuntimeError("unreachable");
          return status;
        };
        return { exports: { ...exports, craps_game_send } };
      };
    },
  });
  await tap(page, "Pass");
  await rackIs(page, "$495");
  await page.evaluate(() => (window.trap = [true]));
  await tap(page, "Field");
  await page.getByText(/back as it was last saved/).waitFor();
  await tap(page, "Dismiss", "Place 6");
  await rackIs(page, "$489");
});

test("a game goes to a file and back, a damaged file changes nothing, and rolls export", async () => {
  const page = await open("#/table?dice=3-4");
  await tap(page, "Pass", "Roll");
  await fromMenu(page, "History");
  assert.match(await download(page, "Export rolls (CSV)"), /^roll,.*\r?\n1,.*3,4,7/);
  await tap(page, "Close");
  await fromMenu(page, "Saved games");
  const text = await download(page, "Save to a file");

  const other = await open();
  await fromMenu(other, "Saved games");
  await upload(other, "cut.craps-game", text.slice(0, -12));
  await other.getByText(/cut.craps-game was not opened/).waitFor();
  await rackIs(other, "$500");
  const mailed = text.replace("move 2", "  move 2").replaceAll("\n", "\r\n");
  await upload(other, "mailed.craps-game", `\uFEFF${mailed}`);
  await rackIs(other, "$505");
  await tap(other, "Undo");
  await rackIs(other, "$495");
  await other.reload();
  await rackIs(other, "$495");
});

test("a game that is opened does not play on because another was running", async () => {
  const page = await open("#/table?strategy=molly&seed=1");
  await tap(page, "Pause");
  await page.evaluate(() => (location.hash = "#/table?strategy=pass-odds&seed=1"));
  await button(page, "Autopilot: pass-odds").waitFor();
  await button(page, "Pause").waitFor();
  await fromMenu(page, "Saved games");
  await page.getByText(/^Molly/).click();
  await button(page, "Autopilot: molly").waitFor();
  await button(page, "Step").waitFor();
});

test("a rehearsed strategy and the game's rolls go to the Lab", async () => {
  const page = await open("#/table?strategy-text=pass+5&rehearse=1&dice=3-4+6+4");
  await page.getByRole("link", { name: "Read it" }).click();
  await page.getByRole("textbox").getByText("pass").waitFor();
  await page.goBack();
  await tap(page, "Pass", "Roll", "Pass", "Roll", "Roll");
  await rackIs(page, "$500");
  await fromMenu(page, "History");
  await tap(page, "Test these dice");
  await page
    .getByText(/3 rolls/)
    .first()
    .waitFor();
  assert.equal(await page.getByLabel("Your rolls").inputValue(), "3-4 6 4");
});

// Never edit the fixture or the link: they stand for what users already have.
test("storage and links of format 1 open whole", async () => {
  const records = await readFile(new URL("fixtures/storage-1.json", import.meta.url), "utf8");
  const page = await open("", {
    init: `if (location.host) indexedDB.open("craps", 1).onupgradeneeded = ({ target }) => {
      const store = target.result.createObjectStore("records");
      for (const [key, record] of Object.entries(${records})) store.put(record, key);
    }`,
  });
  await rackIs(page, "$495");
  await tap(page, "Bets", "Layouts");
  await page.getByRole("button", { name: /^Six and eight/ }).click();
  await tap(page, "Roll");
  await rackIs(page, "$481"); // $24 placed, and the line's $10 back
  await page.evaluate(() => (location.hash = "#/table?check=w24486&bankroll=900&dice=3-4"));
  await rackIs(page, "$900");
});
