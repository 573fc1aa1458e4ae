// The game on the table. It outlives the screen. Requests are done one at a time, and a move is
// stored before `shown` changes.
import { Crash, loadLibrary, newSeed, type Game, type Options } from "../../engine";
import { messageOf, tell, tellFault } from "../../shell/notices";
import { askToLast } from "../../shell/store";
import { Watched } from "../../shell/watched";
import { deleteGame, listGames, SavedGame, type About } from "./saved";
import type { HouseView, Reply, TableView } from "./views";

export interface Shown {
  id: string;
  about: About;
  house: HouseView;
  table: TableView;
  /** The reply to the last line that was done, and to the last roll, since the game was opened. */
  reply?: Reply;
  rolled?: Reply;
}

export const shown = new Watched<Shown | undefined>(undefined);

interface Seat {
  game: Game;
  saved: SavedGame;
  house: HouseView;
  player?: string;
  chip?: number;
}

let seat: Seat | undefined;
let queue: Promise<unknown> = Promise.resolve();
let askedToLast = false;

/** Which game a tab has open, so that each of two tabs comes back to its own after a reload. */
function tabGame(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem("craps-game", id);
    return sessionStorage.getItem("craps-game");
  } catch {
    return null;
  }
}

function tableOf({ game, player, chip }: Seat): TableView {
  const seated = game.view<{ players: { name: string }[] }>("reply").players;
  const options = chip ? [`chip=${chip}`] : [];
  if (seated.some(({ name }) => name === player)) options.push(`player=${player}`);
  return game.view("table", options);
}

function show(at: Seat, table: TableView, replies: Pick<Shown, "reply" | "rolled">): void {
  const { reply, rolled } = replies;
  if (table.lesson?.done && !at.saved.about.lesson) table.lesson = null;
  shown.value = { id: at.saved.id, about: at.saved.about, house: at.house, table, reply, rolled };
}

/** False if another tab has played on. */
async function store({ saved }: Seat, table: TableView): Promise<boolean> {
  const you = table.players[0];
  const profit = you ? you.wealth - you.bought : 0;
  const players = table.players.length;
  return (await saved.store({ rolls: table.rolls, profit, players })) !== "stale";
}

async function sit(saved: SavedGame, isNew = false): Promise<void> {
  const library = await loadLibrary();
  const game = library.open([`saved=${saved.text}`, ...saved.about.options]);
  const same = seat?.saved.id === saved.id ? seat : undefined;
  const house = game.view<HouseView>("house");
  const next: Seat = { game, saved, house, player: same?.player, chip: same?.chip };
  const table = tableOf(next);
  if (isNew) await store(next, table);
  seat?.game.close();
  seat = next;
  tabGame(saved.id);
  show(next, table, {});
}

async function reopen({ saved }: Seat): Promise<void> {
  await sit((await SavedGame.load(saved.id)) ?? saved);
}

/** Runs `task` after those before it. After a crash, the game comes back from the storage. */
function inTurn<T>(task: () => Promise<T> | T): Promise<T> {
  const done = queue.then(task).catch(async (fault: unknown) => {
    if (!(fault instanceof Crash) || !seat) throw fault;
    await reopen(seat);
    throw new Error(`${fault.message} Your game is back as it was last saved.`);
  });
  queue = done.catch(() => undefined);
  return done;
}

async function begin(setup: Options, about: Partial<About>): Promise<void> {
  const library = await loadLibrary();
  const seeded = setup.some((option) => /^(seed|dice)\b/.test(option));
  const seed = seeded ? [] : [`seed=${newSeed()}`];
  const game = library.open([...setup, ...seed, ...(about.options ?? [])]);
  const text = game.text("setup");
  game.close();
  await sitAtText(text, about);
}

function sitAtText(text: string, about: Partial<About>): Promise<void> {
  const usual: About = { title: "Standard", options: [], realDice: false, lesson: false };
  return sit(SavedGame.fromText(text, { ...usual, ...about }), true);
}

async function sitAtLatest(ids: (string | null | undefined)[]): Promise<void> {
  for (const id of ids) {
    try {
      const saved = id ? await SavedGame.load(id) : undefined;
      if (saved) return await sit(saved);
    } catch (fault) {
      tellFault(`A saved game could not be opened, and is left as it was: ${messageOf(fault)}`);
      break;
    }
  }
  await begin([], { house: {} });
}

/** Opens the game that was last played, or a first one, unless one is open. */
export function resume(): Promise<void> {
  return inTurn(async () => {
    if (!seat) await sitAtLatest([tabGame(), (await listGames())[0]?.[0]]);
  });
}

/** Starts a game beside the saved ones. Throws the library's refusal, having changed nothing. */
export function startGame(setup: Options, about: Partial<About>): Promise<void> {
  return inTurn(() => begin(setup, about));
}

export function openGame(id: string): Promise<void> {
  return inTurn(async () => {
    const saved = await SavedGame.load(id);
    if (!saved) throw new Error("That game has been deleted.");
    await sit(saved);
  });
}

/** Adds the game of a file to the saved ones, and opens it. */
export function importGame(text: string, title: string): Promise<void> {
  return inTurn(async () => {
    (await loadLibrary()).open([`saved=${text}`]).close();
    await sitAtText(text, { title });
  });
}

/** Deletes a game. If it is the open one, the last played takes its place. */
export function discardGame(id: string): Promise<void> {
  return inTurn(async () => {
    await deleteGame(id);
    if (seat?.saved.id !== id) return;
    await sitAtLatest([(await listGames()).find(([, head]) => !head.lesson)?.[0]]);
  });
}

function atSeat<T>(task: (at: Seat) => Promise<T> | T): Promise<T> {
  return inTurn(() => {
    if (!seat) throw new Error("No game is open.");
    return task(seat);
  });
}

const PLAYED_ELSEWHERE = "This game went on in another tab. Here it is as it now stands.";

/**
 * Sends a line to the table. A function is asked for the line when its turn comes, so that a quick
 * second tap builds on the first; it may answer with none.
 */
export function send(
  line: string | ((table: TableView) => string | null | undefined),
): Promise<Reply | undefined> {
  return atSeat(async (at) => {
    const text = typeof line === "string" ? line : shown.value && line(shown.value.table);
    if (!text) return undefined;
    at.game.send(text);
    const reply = at.game.view<Reply>("reply");
    if (!reply.ok) return reply;
    const table = tableOf(at);
    if (reply.moved) {
      at.saved.record(reply.move, reply.move > 0 ? at.game.text("record") : "");
      if (!(await store(at, table))) {
        await reopen(at);
        throw new Error(`${PLAYED_ELSEWHERE} Your last tap was not played.`);
      }
      if (!askedToLast) {
        askedToLast = true;
        askToLast();
      }
    }
    const before = table.rolls === shown.value?.table.rolls ? shown.value.rolled : undefined;
    show(at, table, { reply, rolled: reply.kind === "roll" ? reply : before });
    return reply;
  });
}

/** Changes whose bets the felt shows, or the chip in hand. */
export function choose(choice: Pick<Seat, "player" | "chip">): void {
  atSeat((at) => show(Object.assign(at, choice), tableOf(at), shown.value ?? {})).catch(tellFault);
}

/** Changes what is kept beside the game. New `options` take effect at once. */
export function amend(change: Partial<About>): Promise<void> {
  return atSeat(async (at) => {
    const { saved } = at;
    if (change.options)
      (await loadLibrary()).open([`saved=${saved.text}`, ...change.options]).close();
    saved.about = { ...saved.about, ...change };
    const table = tableOf(at);
    if (!(await store(at, table))) {
      await reopen(at);
      throw new Error(PLAYED_ELSEWHERE);
    }
    if (change.options) await sit(saved);
    else show(at, table, shown.value ?? {});
  });
}

/** Reads from the open game. */
export function consult<T>(read: (game: Game, saved: SavedGame) => T): Promise<T> {
  return atSeat(({ game, saved }) => read(game, saved));
}

/** The open game's rolls or ledger, as the terminal exports them. */
export function exportCsv(what: "rolls" | "ledger"): Promise<string> {
  return atSeat(async ({ saved }) => {
    const options = [`saved=${saved.text}`, `export=${what}`];
    return (await loadLibrary()).ask<{ csv: string }>("history", options).csv;
  });
}

function catchUp(): void {
  if (document.hidden || !seat) return;
  atSeat(async (at) => {
    if (!(await at.saved.isBehind())) return;
    await reopen(at);
    tell(PLAYED_ELSEWHERE);
  }).catch(tellFault);
}
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
