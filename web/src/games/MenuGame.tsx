// The menu game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Library } from "../engine";
import { type Said, Transcript } from "./Transcript";
import type { Throw, Words } from "./words";

export function MenuGame({ library, seed }: { library: Library; seed: string }): JSX.Element {
  const [tally, setTally] = useState({ wins: 0, losses: 0 });
  const words = library.ask<Words>("games", [`wins=${tally.wins}`, `losses=${tally.losses}`]);
  const opening = [{ text: words.welcome }, { text: words.menu }];
  const [lines, setLines] = useState<Said[]>(opening);
  const [asking, setAsking] = useState<"choice" | "roll" | "nothing">("choice");
  const [point, setPoint] = useState(0);
  const [tossed, setTossed] = useState(0);
  const say = (...more: Said[]): void => setLines([...lines, ...more]);

  const play = (): void => {
    say({ text: words.ask_to_roll });
    setAsking("roll");
  };
  const showRules = (): void =>
    say({ text: library.ask<{ game: string }>("rules").game }, { text: words.menu });
  const quit = (): void => {
    say({ text: words.tally });
    setAsking("nothing");
  };
  const roll = (): void => {
    const thrown = library.ask<Throw>("throw", [
      `seed=${seed}`,
      `toss=${tossed}`,
      `point=${point}`,
    ]);
    const { won } = thrown;
    say({ text: thrown.rolled }, ...(thrown.menu ? [{ text: thrown.menu, won }] : []), {
      text: won === undefined ? words.ask_to_roll : words.menu,
    });
    setTossed(tossed + 1);
    setPoint(thrown.point);
    if (won === undefined) return;
    setTally(won ? { ...tally, wins: tally.wins + 1 } : { ...tally, losses: tally.losses + 1 });
    setAsking("choice");
  };
  const restart = (): void => {
    setLines(opening);
    setTally({ wins: 0, losses: 0 });
    setPoint(0);
    setAsking("choice");
  };

  // One button is first in every state, so that the keyboard's focus stays on it.
  const [label, action] = (
    {
      choice: ["Play craps", play],
      roll: ["Roll", roll],
      nothing: ["Start again", restart],
    } as const
  )[asking];
  return (
    <>
      <Transcript lines={lines} />
      <div class="games-buttons">
        <button class="button primary" onClick={action}>
          {label}
        </button>
        <button class="button" disabled={asking !== "choice"} onClick={showRules}>
          See rules
        </button>
        <button class="button" disabled={asking === "nothing"} onClick={quit}>
          Quit game
        </button>
      </div>
    </>
  );
}
