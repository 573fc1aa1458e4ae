// Photographs the built page in mid-game, on a desk and a phone, for the README. Also draws the icon
// as a PNG, since an iPhone's home screen takes no SVG.
import { fileURLToPath } from "node:url";
import { launch, serve, SIZES } from "./tests/support/browser.js";
import { say } from "./tests/support/table.js";

const inTree = (path) => fileURLToPath(new URL(path, import.meta.url));
const GAME = "#/table?bankroll=1000&dice=42+54+44";
const HAND = [
  "pass 10",
  "roll",
  "layout odds pass 50; place 5 25; place 8 30; come 10",
  "roll",
  "layout odds come 9 40; hard 8 5; field 10",
  "roll",
];

const [browser, site] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: SIZES.phone, reducedMotion: "reduce" });
  await page.goto(site.url + GAME);
  await say(page, ...HAND);
  await page.evaluate(() => document.activeElement.blur());
  // The cloth's shading would be most of the file.
  await page.addStyleTag({ content: ".felt-cloth { background: #11653f !important }" });
  const shots = [];
  for (const size of [{ width: 1200, height: 740 }, SIZES.phone]) {
    await page.setViewportSize(size);
    shots.push(`<img src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  }
  await page.setViewportSize({ width: 1200, height: 560 });
  await page.setContent(`<style>
    body { margin: 0; display: flex; justify-content: space-between; background: none }
    img { height: 560px; border-radius: 14px }</style>${shots.join("")}`);
  await page.screenshot({ path: inTree("../docs/pictures/page.png"), omitBackground: true });
  await page.setViewportSize({ width: 180, height: 180 });
  await page.goto(`${site.url}icon.svg`);
  await page.screenshot({ path: inTree("public/apple-touch-icon.png") });
} finally {
  site.close();
  await browser.close();
}
