// The lab: what a strategy really does, and whether real dice look fair.
import type { JSX } from "preact";
import { useLibrary } from "../engine";
import { Choice } from "../shell/controls";
import { go, link, useRoute } from "../shell/links";
import "./lab.css";
import { RollLog } from "./RollLog";
import { Strategies } from "./Strategies";

export function Lab(): JSX.Element {
  const library = useLibrary();
  const { part, params } = useRoute();
  const Part = part === "dice" ? RollLog : Strategies;
  return (
    <div class="page stack">
      <h1 class="unseen">Lab</h1>
      <Choice
        label="What to study"
        options={[
          ["lab", "A strategy"],
          ["lab/dice", "Real dice"],
        ]}
        value={part === "dice" ? "lab/dice" : "lab"}
        onChange={(path) => go(link(path, params))}
      />
      {library && <Part library={library} />}
    </div>
  );
}
