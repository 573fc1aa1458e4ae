// Dollars as the page writes them.

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const cents = new Intl.NumberFormat("en-US", {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const short = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

function digits(dollars: number): string {
  const size = Math.abs(dollars);
  return (Math.round(size * 100) % 100 ? cents : whole).format(size);
}

export function money(dollars: number): string {
  return `${dollars <= -0.005 ? "−" : ""}$${digits(dollars)}`;
}

export function signed(dollars: number): string {
  return `${dollars >= 0.005 ? "+" : ""}${money(dollars)}`;
}

/** The class that colours a result. */
export function toneOf(dollars: number): string {
  return dollars >= 0.005 ? "win" : dollars <= -0.005 ? "loss" : "";
}

/** Short enough for the face of a chip. */
export function chipText(dollars: number): string {
  if (dollars < 1) return `${Math.round(dollars * 100)}¢`;
  return dollars % 1000 ? digits(dollars).replaceAll(",", "") : short.format(dollars);
}

export function counted(count: number, noun: string): string {
  return `${whole.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}
