// What appears beside a spot: the reason for a refusal, and the menu of a stack.
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tellFault } from "../../shell/notices";
import { useWatched } from "../../shell/watched";
import { consult } from "../game/session";
import type { Spot, TableView } from "../game/views";
import { money } from "../money";
import { act, refusal, sends, stackMenu } from "../moves";

const MARGIN = 6;

/** Keeps `box` above `anchor`, or else below it, and within the window. */
function useBeside(box: RefObject<HTMLElement>, anchor: Element): void {
  const place = useRef<DOMRect>();
  useLayoutEffect(() => {
    const element = box.current;
    if (anchor.isConnected) place.current = anchor.getBoundingClientRect();
    if (!element || !place.current) return;
    const { top, bottom, left, width } = place.current;
    const within = (at: number, room: number): string =>
      `${Math.max(MARGIN, Math.min(at, room - MARGIN))}px`;
    const above = top - element.offsetHeight - MARGIN;
    const { offsetWidth, offsetHeight, style } = element;
    style.left = within(left + (width - offsetWidth) / 2, innerWidth - offsetWidth);
    style.top = within(above > MARGIN ? above : bottom + MARGIN, innerHeight - offsetHeight);
  });
}

function Bubble({ text, beside }: { text: string; beside: Element }): JSX.Element {
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // As a popover it also shows above an open sheet.
    if (box.current && "showPopover" in box.current) box.current.showPopover();
    const dismiss = (): void => (refusal.value = undefined);
    const events = ["pointerdown", "keydown", "hashchange"];
    for (const name of events) addEventListener(name, dismiss);
    return () => events.forEach((name) => removeEventListener(name, dismiss));
  }, []);
  useBeside(box, beside);
  return (
    <p ref={box} popover="manual" class="spot-refusal" role="alert">
      {text}
    </p>
  );
}

/** A modal dialog hides all else from a screen reader, so each has one of these of its own. */
export function Refusal(): JSX.Element | null {
  const refused = useWatched(refusal);
  return refused ? <Bubble {...refused} /> : null;
}

function closeMenu(): void {
  stackMenu.value = undefined;
}

/** Odds first, as the best thing to add; then one chip more, and the rest. */
function offersOn({ actions, tap }: Spot): Spot["actions"] {
  const more =
    tap && !actions.some(({ command }) => command === tap.command)
      ? [{ action: "more", label: `Raise to ${money(tap.amount)}`, command: tap.command }]
      : [];
  const isOdds = ({ action }: { action: string }): boolean => action === "odds";
  return [...actions.filter(isOdds), ...more, ...actions.filter((offer) => !isOdds(offer))];
}

/** All that can be done to one bet. `onDone` follows whatever is seldom done twice running. */
export function BetActions(props: {
  spot: Spot;
  table: TableView;
  onDone?: () => void;
}): JSX.Element {
  const { spot, table, onDone } = props;
  const [advice, setAdvice] = useState("");
  const cheaper = table.coach.cheaper.find(({ bet }) => bet === spot.bet);
  useEffect(() => {
    const options = [`bet=${spot.bet}`, `player=${table.player}`, `chip=${table.chip}`];
    consult((game) => game.view<{ text: string }>("bet", options).text).then(setAdvice, tellFault);
  }, [spot.bet, spot.amount, table.player, table.chip]);
  const set = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const amount = form.querySelector("input")?.value ?? "";
    void act(`${spot.set} ${amount}`, form).then((done) => done && onDone?.());
  };
  return (
    <section class="spot-actions">
      <h2>
        {spot.title} <span>{spot.amount > 0 && money(spot.amount)}</span>
      </h2>
      {spot.note && <p>{spot.note}</p>}
      <div>
        {offersOn(spot).map(({ action, label, command }, i) => (
          <button
            key={`${action} ${i}`}
            class={action === "odds" ? "button table-offer" : "button"}
            onClick={sends(command, action === "more" || action === "less" ? undefined : onDone)}
          >
            {label}
          </button>
        ))}
        {(spot.tap || spot.actions.some(({ action }) => action === "less")) && (
          <form onSubmit={set}>
            <input
              required
              inputMode="decimal"
              placeholder="$"
              aria-label={`Amount for ${spot.title}`}
            />
            <button class="button">Set</button>
          </form>
        )}
      </div>
      <small>{advice}</small>
      {cheaper && (
        <button class="button" onClick={sends(cheaper.command, onDone)}>
          <small>Switch: {cheaper.text}</small>
        </button>
      )}
    </section>
  );
}

export function StackMenu(props: {
  bets: string[];
  beside: Element;
  table: TableView;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const up = props.table.spots.filter(({ bet, amount }) => amount > 0 && props.bets.includes(bet));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      // The stack may be gone, and with it the place that the keyboard would return to.
      if (!props.beside.isConnected)
        document.querySelector<HTMLElement>(`[data-bet="${props.bets[0]}"]`)?.focus();
    };
  }, [props.beside, props.bets]);
  useEffect(() => void (up.length || closeMenu()), [up.length]);
  useBeside(dialog, props.beside);
  return (
    <dialog
      ref={dialog}
      class="spot-menu"
      aria-label={up.map(({ title }) => title).join(", ")}
      onCancel={closeMenu}
      onClick={(event) => event.target === dialog.current && closeMenu()}
    >
      <div>
        {up.map((spot) => (
          <BetActions key={spot.bet} spot={spot} table={props.table} onDone={closeMenu} />
        ))}
        <button class="close" aria-label="Close" onClick={closeMenu}>
          ×
        </button>
        <Refusal />
      </div>
    </dialog>
  );
}
