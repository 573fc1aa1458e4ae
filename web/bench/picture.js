// Usage: node bench/picture.js FILE. Photographs the built page in mid-game, on a desk and a phone.
import { launch, serve, SIZES } from "../tests/support/browser.js";
import { say } from "../tests/support/table.js";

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
  // The cloth's grain would be most of the file.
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
  await page.screenshot({ path: process.argv[2], omitBackground: true });
} finally {
  site.close();
  await browser.close();
}
