// The frame of an answer that takes time: progress, a way to stop, and why it was refused.
import type { ComponentChildren, JSX } from "preact";
import type { Asked } from "../engine";
import { Fault } from "../shell/controls";
import { placed } from "./Report";

export function Answer<T>(props: {
  asked: Asked<T>;
  label?: string;
  children: (answer: T) => ComponentChildren;
}): JSX.Element {
  const { answer, error, busy, done, stop } = props.asked;
  return (
    <section class="answer stack" aria-label={props.label ?? "The answer"} aria-busy={busy}>
      {busy && (
        <div class="answer-progress no-print">
          <progress aria-label="Working" value={done} />
          <button class="button" onClick={stop}>
            Stop
          </button>
        </div>
      )}
      {!busy && <Fault>{error && placed(error)}</Fault>}
      {answer !== undefined && props.children(answer)}
    </section>
  );
}
