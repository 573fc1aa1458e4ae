// The one message that floats over every screen.
import { Watched } from "./watched";

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed or the screen is left; anything else fades. */
  fault?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = new Watched<Notice | undefined>(undefined);

export function tell(text: string): void {
  notice.value = { text };
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

export function tellFault(fault: unknown): void {
  notice.value = { text: messageOf(fault), fault: true };
}
