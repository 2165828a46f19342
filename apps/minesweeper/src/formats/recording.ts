// Every format of recording is a layout and what the mouse did. Here the mouse is played through
// the same state machine as in a live game, which gives the log and the clicks.
import { MAX_EVENTS } from '@igroteka/game-core/bytes';
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { Count } from '@igroteka/game-core/storage/format';
import { type GameEvent, isOver } from '@igroteka/puzzle-kit/model/log';
import * as v from 'valibot';
import type { Deal } from '../rules/deal.ts';
import { type Kind, type Log, rules } from '../rules/game.ts';
import {
  type ButtonCode, createMouse, type Intent, moveFor,
} from '../rules/input.ts';
import { type Fault, MAX_SAMPLES } from './fault.ts';

export interface MouseSample {
  /** Whole milliseconds. */
  at: number;
  /** `mv` is a move, and `mt` switches question marks. */
  code: ButtonCode | 'mv' | 'mt';
  /** In cells from the board's top left corner, so a cell's middle is at a half. */
  x: number;
  y: number;
}

/** A double click is a chord, whether or not it opened anything. */
export interface Clicks {
  left: number;
  right: number;
  double: number;
}

/** What a reader takes from a file. */
export interface RawRecording {
  deal: Deal;
  samples: Iterable<MouseSample>;
  questionMarks: boolean;
  /** Whether a left click on a number chords. */
  leftChords?: boolean;
  /** Whether the file says that the game was won; asked after the last sample. */
  claimsWin?: () => boolean;
  /** The time that the program gave for the game. */
  statedMs?: number;
}

export interface MouseData {
  /** On the game's clock. A recording that came by a link has none. */
  samples: readonly MouseSample[];
  /** These include clicks beside the board, for which a log has no place. */
  clicks: Clicks;
  /** The file claims a win that its moves do not reach. */
  doubtful: boolean;
}

/** A board is a log without events; a game from another program also has mouse data. */
export type Recording = Log & { mouse?: MouseData };

const countsSchema = v.object({
  clicks: v.object({ left: Count, right: Count, double: Count }), doubtful: v.boolean(),
});

/** A replay link has no room for the pointer, but takes the counts that were made from it. */
export const clickCounts = {
  of: ({ mouse }: Recording): unknown => mouse && { ...mouse, samples: undefined },
  attach(log: Log, extra: unknown): Recording {
    const { success, output } = v.safeParse(countsSchema, extra);
    return success ? { ...log, mouse: { ...output, samples: [] } } : log;
  },
};

/** For programs that start to record when the first cell opens, with the button already down. */
export function* withFirstPress(samples: Iterable<MouseSample>): Generator<MouseSample> {
  let pressed = false;
  for (const sample of samples) {
    if (!pressed && sample.code === 'lr') yield { ...sample, code: 'lc' };
    pressed ||= sample.code === 'lc' || sample.code === 'sc' || sample.code === 'lr';
    yield sample;
  }
}

/** A flag that was planted before the recording began. */
export const earlyFlag = (x: number, y: number): MouseSample[] => (
  (['rc', 'rr'] as const).map((code) => ({
    at: 0, code, x, y,
  }))
);

/** Files lose presses and releases, so a button may be pressed twice: the repeat gives false. */
function createRepeatFilter(): (code: ButtonCode) => boolean {
  const held = new Set<string>();
  return (code) => {
    const button = code === 'sc' ? 'l' : code[0];
    if (code[1] === 'r') return held.delete(button);
    return !held.has(button) && Boolean(held.add(button));
  };
}

function cellUnder({ width, height }: Deal, { x, y }: MouseSample): number | undefined {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? Math.floor(y) * width + Math.floor(x) : undefined;
}

const noClicks = (): Clicks => ({ left: 0, right: 0, double: 0 });

/** Minesweeper Clone's clock may start one hundredth before the first opening. */
const CLOCK_SLACK_MS = 10;

/** Moves the game's end to its official time, if the events agree with that closely enough. */
function endingAt(events: GameEvent<Kind>[], statedMs = NaN): GameEvent<Kind>[] {
  const last = events.length - 1;
  const agrees = Math.abs(statedMs - events[last].at) <= CLOCK_SLACK_MS;
  return agrees ? events.map((event, index) => (
    index === last || event.at > statedMs ? { ...event, at: statedMs } : event
  )) : events;
}

export function simulateRecording(raw: RawRecording): Parsed<Recording, Fault> {
  const { deal } = raw;
  const mouse = createMouse(raw.leftChords ? 'tap' : 'dig');
  const changesButton = createRepeatFilter();
  const events: GameEvent<Kind>[] = [];
  const samples: MouseSample[] = [];
  let { questionMarks } = raw;
  let game = rules.begin(deal);
  let clicks = noClicks();
  /** A right press that marked nothing is a wasted click, unless it turns out to begin a chord. */
  let idlePress: { logLength: number } | undefined;
  /** The file's time of the first opening, where the game's clock starts. */
  let start: number | undefined;
  let at = 0;
  let count = 0;

  function applyIntent(intent: Intent, cell: number | undefined): void {
    if (intent === 'chord') {
      if (cell !== undefined) clicks.double += 1;
      if (idlePress) {
        clicks.right = Math.max(clicks.right - 1, 0);
        events.length = idlePress.logLength;
      }
      idlePress = undefined;
    } else clicks[intent === 'mark' ? 'right' : 'left'] += 1;

    const move = cell === undefined ? undefined : moveFor(game, intent, cell, questionMarks);
    if (intent === 'mark' && !move) idlePress = { logLength: events.length };
    if (move) game = rules.advance(game, move) ?? game;
    if (cell !== undefined) events.push({ at, ...move ?? { kind: 'waste', value: cell } });
  }

  for (const sample of raw.samples) {
    const { code } = sample;
    count += 1;
    if (count > MAX_SAMPLES || events.length > MAX_EVENTS) return refused({ cause: 'tooLong' });
    // What follows the end is still read, since a file may be damaged there.
    if (isOver(game.phase)) continue;
    if (start !== undefined) at = Math.max(at, sample.at - start);
    if (code === 'mt') questionMarks = !questionMarks;
    else if (code === 'mv') {
      if (start !== undefined) samples.push({ ...sample, at });
    } else if (changesButton(code)) {
      samples.push({ ...sample, at });
      const intent = mouse(code);
      if (intent) applyIntent(intent, cellUnder(deal, sample));
      if (code === 'rr') idlePress = undefined;
      if (game.phase !== 'ready') start ??= sample.at;
      else if (game.flags === 0) clicks = noClicks();
    }
  }
  // A recording that stops in the middle of a click lasted until that press.
  const last = samples.findLast(({ code }) => code !== 'mv');
  const pressed = last && last.code[1] === 'c' && last.at > (events.at(-1)?.at ?? 0) ? cellUnder(deal, last) : undefined;
  if (last && pressed !== undefined) events.push({ at: last.at, kind: 'waste', value: pressed });
  if (events.length > MAX_EVENTS) return refused({ cause: 'tooLong' });
  if (events.length === 0) return refused({ cause: 'noMoves' });
  const doubtful = Boolean(raw.claimsWin?.()) && game.phase !== 'won';
  return parsed({
    deal, events: endingAt(events, raw.statedMs), mouse: { samples, clicks, doubtful },
  });
}
