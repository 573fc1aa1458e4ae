// Learning the game: the lesson, what bets pay and cost, drills, and the words.
import type { JSX } from "preact";
import { useLibrary } from "../engine";
import { HOUSE_KEYS, only } from "../forms/params";
import { Choice } from "../shell/controls";
import { go, link, useRoute } from "../shell/links";
import { Bets } from "./Bets";
import { Drills } from "./Drills";
import "./learn.css";
import { Start } from "./Start";
import { Words } from "./Words";

const PARTS = [
  ["start", "Start", Start],
  ["bets", "Bets", Bets],
  ["drills", "Drills", Drills],
  ["words", "Words", Words],
] as const;

export function Learn(): JSX.Element {
  const library = useLibrary();
  const { part, params } = useRoute();
  const [name, , Part] = PARTS.find(([each]) => each === part) ?? PARTS[0];
  return (
    <div class="page stack learn">
      <h1 class="unseen">Learn</h1>
      <Choice
        label="What to learn"
        options={PARTS.map(([each, title]) => [each, title])}
        value={name}
        onChange={(next) => go(link(`learn/${next}`, only(params, HOUSE_KEYS)))}
      />
      {library && <Part library={library} />}
    </div>
  );
}
