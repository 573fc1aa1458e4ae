// The strip of felt where the dice land, with the dealer's call. On a first visit it offers the lesson.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { link } from "../../shell/links";
import { Die } from "../art";
import type { Shown } from "../game/session";
import { money, signed, toneOf } from "../money";
import { sentence } from "../moves";
import { switches } from "../sound";
import { Unpainted } from "./Felt";

/** Whether the player has neither rolled nor opened the lesson, at this visit or an earlier one. */
function useNewcomer({ table }: Shown): boolean {
  const [known, setKnown] = useState(true);
  const started = table.rolls > 0 || table.lesson !== null;
  useEffect(() => {
    if (started) void switches.put("started", true);
    else void switches.get("started").then((before) => setKnown(before ?? false));
    return () => setKnown(true);
  }, [started]);
  return !known && !started && table.players.length === 1 && !table.autopilot && !table.rehearsal;
}

/** The dealer's calls, with what matters most first: after a roll, what it did to the puck. */
function callsOf({ table, reply, rolled }: Shown): string[] {
  const said = reply?.calls.length && reply.kind !== "held" ? reply : rolled;
  const mine = said?.calls.filter(({ player }) => !player || player === table.player) ?? [];
  // What strategies bet just before a roll is plain from their chips.
  const start = Math.max(
    0,
    mine.findIndex(({ tone }) => tone === "roll"),
  );
  const texts = mine.slice(start).map(({ text }) => text);
  const puck = said && said === rolled && table.last?.events.find(({ bet }) => !bet)?.text;
  if (!puck) return texts;
  const others = texts.filter((text) => text !== puck);
  return [...puck.split("; "), ...others.slice(others.length > 1 ? 1 : 0)];
}

function Words({ now }: { now: Shown }): JSX.Element {
  const { table, house, about } = now;
  const [first, ...rest] = callsOf(now);
  const state = table.point ? `The point is ${table.point}` : "Coming out";
  const sign = `${about.title} · ${money(house.min)} to ${money(house.max)} · play money`;
  return (
    <p class="felt-call">
      <b>{first ?? state}</b>
      <span>{first ? rest.map(sentence).join(" · ") || state : sign}</span>
    </p>
  );
}

export function Apron({ now }: { now: Shown }): JSX.Element {
  const { last, rolls } = now.table;
  const newcomer = useNewcomer(now);
  const fresh = now.reply?.kind === "roll";
  return (
    <div class="felt-apron">
      <div
        key={rolls}
        class={fresh ? "felt-dice thrown" : "felt-dice"}
        style={{ "--turn": `${((rolls * 37) % 25) - 12}deg` }}
        role="img"
        aria-label={last ? `Last roll: ${last.dice?.join(" and ") ?? last.total}` : "The dice"}
      >
        {last && !last.dice ? (
          <b>{last.total}</b>
        ) : (
          (last?.dice ?? [5, 6]).map((face, i) => <Die key={i} face={face} />)
        )}
      </div>
      {newcomer && now.table.move === 0 ? (
        <a class="felt-offer" href={link("table", { lesson: "1" })}>
          <b>New to craps?</b> <span>Take the five-minute lesson ›</span>
        </a>
      ) : (
        <Words now={now} />
      )}
      <Unpainted now={now} />
      {fresh && last && last.change !== 0 && (
        <b key={`change ${rolls}`} class={`felt-change ${toneOf(last.change)}`}>
          {signed(last.change)}
        </b>
      )}
    </div>
  );
}
