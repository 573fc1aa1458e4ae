// One game, played by the program.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Library } from "../engine";
import { type Said, Transcript } from "./Transcript";
import type { Throw } from "./words";

export function OneGame({ library, seed }: { library: Library; seed: string }): JSX.Element {
  const [lines, setLines] = useState<Said[]>([]);
  const [tossed, setTossed] = useState(0);

  const play = (): void => {
    const totals: number[] = [];
    let point = 0;
    for (;;) {
      const toss = tossed + totals.length;
      const thrown = library.ask<Throw>("throw", [
        `seed=${seed}`,
        `toss=${toss}`,
        `point=${point}`,
      ]);
      totals.push(thrown.total);
      point = thrown.point;
      if (thrown.once) {
        setLines([...lines, { text: totals.join(" ") }, { text: thrown.once, won: thrown.won }]);
        setTossed(toss + 1);
        return;
      }
    }
  };

  return (
    <>
      <Transcript lines={lines} />
      <div class="games-buttons">
        <button class="button primary" onClick={play}>
          Play one game
        </button>
      </div>
    </>
  );
}
