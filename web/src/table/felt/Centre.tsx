// The centre of the table: bonus bets, hardways and one-roll bets.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { Pair } from "../art";
import { LayoutContext, Spot } from "./Spot";

const BONUS: [bet: string, name: string, numbers: number[]][] = [
  ["small", "Small", [2, 3, 4, 5, 6]],
  ["tall", "Tall", [8, 9, 10, 11, 12]],
  ["makeemall", "All", []],
  ["fire", "Fire", [4, 5, 6, 8, 9, 10]],
];
const HARDWAYS = [6, 10, 8, 4];
const HORN = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] };
const SPLITS = { horn: "Horn", ce: "C & E", world: "World" };

export const CENTRE_BETS = [
  ...BONUS.map(([bet]) => bet),
  ...HARDWAYS.map((number) => `hard ${number}`),
  ...Object.keys({ ...HORN, ...SPLITS }),
  "any7",
  "anycraps",
];

function Priced(props: { bet: string; class?: string; children: ComponentChildren }): JSX.Element {
  const pays = useContext(LayoutContext).spots.get(props.bet)?.pays;
  return (
    <Spot bet={props.bet} class={props.class}>
      {props.children}
      <small>{pays}</small>
    </Spot>
  );
}

export function Centre(): JSX.Element {
  const { spots } = useContext(LayoutContext);
  return (
    <div class="felt-centre" id="centre" role="group" aria-label="Centre bets">
      <div class="centre-bonus">
        {BONUS.map(([bet, name, numbers]) => (
          <Spot key={bet} bet={bet}>
            <b>{name}</b>
            <span class="centre-marks">
              {numbers.map((number) => (
                <i key={number} class={spots.get(bet)?.marks.includes(number) ? "made" : undefined}>
                  {number}
                </i>
              ))}
            </span>
            {!numbers.length && <small>{spots.get(bet)?.pays}</small>}
          </Spot>
        ))}
      </div>
      <Priced bet="any7" class="centre-seven">
        <b>Any seven</b>
      </Priced>
      <div class="centre-hardways">
        {HARDWAYS.map((number) => (
          <Priced key={number} bet={`hard ${number}`}>
            <em>Hard {number}</em>
            <Pair faces={[number / 2, number / 2]} />
          </Priced>
        ))}
      </div>
      <div class="centre-horn">
        {Object.entries(HORN).map(([bet, faces]) => (
          <Priced key={bet} bet={bet}>
            <Pair faces={faces} />
          </Priced>
        ))}
      </div>
      <div class="centre-splits">
        {Object.entries(SPLITS).map(([bet, name]) => (
          <Spot key={bet} bet={bet}>
            <b>{name}</b>
          </Spot>
        ))}
      </div>
      <Priced bet="anycraps" class="centre-craps">
        <b>Any craps</b>
      </Priced>
    </div>
  );
}
