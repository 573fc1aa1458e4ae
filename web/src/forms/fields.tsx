// Fields whose values are text for the library to judge.
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { Field } from "../shell/controls";
import "./forms.css";

interface Typed {
  label: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  onChange: (value: string) => void;
}

const PAUSE_MS = 700;

/** Reports on Enter, on leaving or after a pause, so that half a number is seldom judged. */
function Entry(props: Typed & { id?: string }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const report = useRef(props.onChange);
  report.current = props.onChange;
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => report.current(draft.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <input
      id={props.id}
      value={draft ?? props.value}
      placeholder={props.placeholder}
      inputMode={props.numeric ? "decimal" : "text"}
      autocomplete="off"
      autocapitalize="off"
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => {
        setDraft(undefined);
        props.onChange(event.currentTarget.value.trim());
      }}
    />
  );
}

export function TextField(props: Typed & { hint?: string }): JSX.Element {
  return (
    <Field label={props.label} hint={props.hint}>
      <Entry {...props} />
    </Field>
  );
}

/** A slider over the usual values, and a box for any other. */
export function Slider(
  props: Typed & { least: number; most: number; step: number; hint?: string },
): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <label for={id}>{props.label}</label>
      <input
        type="range"
        aria-label={`${props.label} slider`}
        min={props.least}
        max={props.most}
        step={props.step}
        value={(props.value || props.placeholder)?.replace(/[$,%]/g, "")}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      <Entry {...props} id={id} numeric />
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

export function Select(props: {
  label: string;
  hint?: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  onChange: (value: string) => void;
}): JSX.Element {
  const listed = props.options.some(([value]) => value === props.value);
  return (
    <Field label={props.label} hint={props.hint}>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {!listed && <option>{props.value}</option>}
        {props.options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}
