// The keyboard: shortcuts, and arrows that move across the felt.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { choose, shown } from "./game/session";
import type { TableView } from "./game/views";
import { act, roll, sheet } from "./moves";

function nextPlayer({ players, player }: TableView): void {
  const at = players.findIndex(({ name }) => name === player);
  choose({ player: players[(at + 1) % players.length]?.name });
}

const SHORTCUTS: Record<string, [meaning: string, run: (table: TableView) => unknown]> = {
  r: ["Roll", () => roll()],
  d: ["Enter real dice", () => (sheet.value = "dice")],
  a: ["The last bets again", () => act((table) => table.again)],
  o: ["Full odds", () => act((table) => table.full_odds)],
  u: ["Undo", () => act("undo")],
  n: ["Next player", nextPlayer],
  b: ["Every bet, and typed commands", () => (sheet.value = "bets")],
  c: ["The coach", () => (sheet.value = "coach")],
  m: ["Menu", () => (sheet.value = "menu")],
  "?": ["These keys", () => (sheet.value = "keys")],
};

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function middle(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function moveFocus(from: Element, [x, y]: [number, number]): void {
  const [fromX, fromY] = middle(from);
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const spot of document.querySelectorAll<HTMLElement>(".spot-cloth, .felt-handle")) {
    const [toX, toY] = middle(spot);
    const ahead = (toX - fromX) * x + (toY - fromY) * y;
    const aside = Math.abs((toX - fromX) * y + (toY - fromY) * x);
    if (spot.offsetParent && ahead > 8 && ahead + aside * 1.5 < least)
      [nearest, least] = [spot, ahead + aside * 1.5];
  }
  nearest?.focus();
}

function onKey(event: KeyboardEvent): void {
  const table = shown.value?.table;
  const target = event.target as Element;
  if (!table || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
  const arrow = target.closest(".felt") && ARROWS[event.key];
  const chip = /^[1-9]$/.test(event.key) && table.chips[Number(event.key) - 1];
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (arrow) moveFocus(target, arrow);
  else if (chip) choose({ chip });
  else if (shortcut) shortcut[1](table);
  else return;
  event.preventDefault();
}

export function useKeys(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function Keys(): JSX.Element {
  const rows = [
    ["Tab, arrows", "Move between spots"],
    ["Enter, Space", "Bet the chip in hand, or open a stack’s menu"],
    ["1 to 9", "Choose a chip"],
    ...Object.entries(SHORTCUTS).map(([key, [meaning]]) => [key.toUpperCase(), meaning]),
  ];
  return (
    <table>
      <tbody>
        {rows.map(([key, meaning]) => (
          <tr key={key}>
            <th scope="row">{key}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
