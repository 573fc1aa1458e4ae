// The frame of an answer that takes time: progress, a way to stop, and why it was refused.
import type { ComponentChildren, JSX } from "preact";
import type { Asked } from "../engine";
import { Fault } from "../shell/controls";

export function Answer<T>(props: {
  asked: Asked<T>;
  children: (answer: T) => ComponentChildren;
}): JSX.Element {
  const { answer, error, busy, done, stop } = props.asked;
  return (
    <section class="answer stack" aria-label="The answer" aria-busy={busy}>
      {busy && (
        <div class="answer-progress no-print">
          <progress aria-label="Working" value={done} />
          <button class="button" onClick={stop}>
            Stop
          </button>
        </div>
      )}
      {!busy && <Fault>{error?.message}</Fault>}
      {answer !== undefined && props.children(answer)}
    </section>
  );
}

export interface Figures {
  title?: string;
  columns: string[];
  rows: string[][];
}

/** Ready-made cells. The first of each row names it. */
export function FigureTable({ title, columns, rows }: Figures): JSX.Element {
  return (
    <div class="figures" tabIndex={0}>
      <table>
        {title && <caption>{title}</caption>}
        {columns.length > 0 && (
          <thead>
            <tr>{columns.map((cell, i) => (cell ? <th key={i}>{cell}</th> : <td key={i} />))}</tr>
          </thead>
        )}
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** As an image, an SVG can run nothing, whatever names a user put in it. */
export function Picture({ title, svg }: { title: string; svg: string }): JSX.Element {
  return <img class="picture" alt={title} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />;
}

export function Warnings({ texts }: { texts: string[] }): JSX.Element {
  return (
    <>
      {texts.map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
    </>
  );
}
