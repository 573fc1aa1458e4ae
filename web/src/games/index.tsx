// The three small games, in the terminal's words. A link's `seed` gives the terminal's dice.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { newSeed, useLibrary } from "../engine";
import { Choice, Fault } from "../shell/controls";
import { go, link, useRoute } from "../shell/links";
import "./games.css";
import { MenuGame } from "./MenuGame";
import { OneGame } from "./OneGame";
import { Scorekeeper } from "./Scorekeeper";

const GAMES = [
  ["menu", "Menu game", "Throw the dice yourself, with no bets, and get your tally when you quit."],
  ["once", "One game", "The program plays a game out: its totals, then Pass or No Pass."],
  ["score", "Scorekeeper", "Throw real dice and tap each total."],
] as const;

export function Games(): JSX.Element {
  const library = useLibrary();
  const { part, params } = useRoute();
  const [game, , about] = GAMES.find(([name]) => name === part) ?? GAMES[0];
  const seed = useMemo(() => params.seed ?? newSeed(), [params]);
  const refusal = library?.attempt("throw", [`seed=${seed}`]).refusal;
  return (
    <div class="page stack games">
      <h1 class="unseen">Games</h1>
      <Choice
        label="Game"
        options={GAMES.map(([name, title]) => [name, title])}
        value={game}
        onChange={(name) => go(link(`games/${name}`))}
      />
      <p class="muted">{about}</p>
      <Fault>{refusal?.message}</Fault>
      {library && !refusal && (
        <>
          {game === "menu" && <MenuGame key={seed} library={library} seed={seed} />}
          {game === "once" && <OneGame key={seed} library={library} seed={seed} />}
          {game === "score" && <Scorekeeper library={library} />}
        </>
      )}
    </div>
  );
}
