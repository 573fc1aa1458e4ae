// Planning: what to play on a trip, and the best play for a goal.
import type { JSX } from "preact";
import { useLibrary } from "../engine";
import { HOUSE_KEYS, only } from "../forms/params";
import { Choice } from "../shell/controls";
import { go, link, useRoute } from "../shell/links";
import { Goal } from "./Goal";
import "./plan.css";
import { Trip } from "./Trip";

export function Plan(): JSX.Element {
  const library = useLibrary();
  const { part, params } = useRoute();
  const Part = part === "best" ? Goal : Trip;
  return (
    <div class="page stack plan">
      <h1 class="unseen">Plan</h1>
      <div class="no-print">
        <Choice
          label="What to plan"
          options={[
            ["plan", "A trip"],
            ["plan/best", "Reaching a goal"],
          ]}
          value={part === "best" ? "plan/best" : "plan"}
          onChange={(path) => go(link(path, only(params, HOUSE_KEYS)))}
        />
      </div>
      {library && <Part library={library} />}
    </div>
  );
}
