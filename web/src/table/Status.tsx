// The rack, the last rolls, and the way into the menu.
import type { JSX } from "preact";
import { Icon } from "./art";
import type { Shown } from "./game/session";
import { money, signed, toneOf } from "./money";
import { sheet } from "./moves";

export function Status({ now: { table } }: { now: Shown }): JSX.Element {
  const recent = table.recent.slice(-24);
  return (
    <div class="table-status">
      <p class="table-rack">
        <small aria-hidden="true">{table.players.length > 1 ? table.player : "Rack"}</small>
        <output aria-label="Rack" aria-live="off">
          {money(table.rack)}
        </output>
      </p>
      <p class="table-figure">
        <small>On table</small> {money(table.at_stake)}
      </p>
      <p class={`table-figure ${toneOf(table.profit)}`}>
        <small>Net</small> {signed(table.profit)}
      </p>
      <button
        class="table-recent"
        aria-label={`History${recent.length ? ": " : ""}${recent
          .slice(-5)
          .map(({ total }) => total)
          .join(", ")}`}
        onClick={() => (sheet.value = "summary")}
      >
        {recent.reverse().map((roll, i) => (
          <i key={table.rolls - i} class={roll.throw}>
            {roll.total}
          </i>
        ))}
      </button>
      <button class="table-menu" aria-label="Menu" onClick={() => (sheet.value = "menu")}>
        <Icon name="menu" />
      </button>
    </div>
  );
}
