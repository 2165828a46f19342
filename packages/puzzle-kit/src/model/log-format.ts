// The stored form of a log: its deal, and three numbers an event
// (milliseconds since the event before, the kind's place in the rules' list, the value).
import { Count } from '@igroteka/game-core/storage/format';
import * as v from 'valibot';
import type { Format } from '@igroteka/game-core/storage/format';
import {
  fold, type GameEvent, type GameLog, type Rules,
} from './log.ts';

/** A puzzle's rules, with the check of a deal that comes from outside. */
export interface StorableRules<Deal, Kind extends string, State> extends Rules<Deal, Kind, State> {
  dealSchema: v.GenericSchema<unknown, Deal>;
  /**
   * The version of the puzzle's logs, in saves and links alike; 1 unless given. Raise it with a new
   * kind of event or of deal. The schema must still accept older logs, which are read as they are.
   */
  version?: number;
}

export type LogFormat<Log> = Required<Omit<Format<Log>, 'migrate'>>;

export const FIELDS = 3;

const finalStates = new WeakMap<object, unknown>();

/** A memoised `fold`: a save is folded to check it, and need not be folded again to show it. */
export function finalState<Deal, Kind extends string, State>(
  rules: Rules<Deal, Kind, State>,
  log: GameLog<Deal, Kind>,
): State | undefined {
  if (!finalStates.has(log)) finalStates.set(log, fold(rules, log));
  return finalStates.get(log) as State | undefined;
}

/** The stored numbers of the events from `from` up to `to`. Parts in a row make up the whole. */
export function packEvents<Kind extends string>(
  kinds: readonly Kind[],
  events: readonly GameEvent<Kind>[],
  from = 0,
  to = events.length,
): number[] {
  const numbers: number[] = [];
  for (let index = from; index < to; index += 1) {
    const { at, kind, value } = events[index];
    numbers.push(at - (index > 0 ? events[index - 1].at : 0), kinds.indexOf(kind), value);
  }
  return numbers;
}

export function logFormat<Deal, Kind extends string, State>(
  puzzle: StorableRules<Deal, Kind, State>,
): LogFormat<GameLog<Deal, Kind>> {
  const { kinds, version = 1 } = puzzle;
  const isPacked = (numbers: number[]): boolean => numbers.length % FIELDS === 0
    && numbers.every((number, index) => index % FIELDS !== 1 || number < kinds.length);

  function unpack(numbers: number[]): GameEvent<Kind>[] {
    const events: GameEvent<Kind>[] = [];
    for (let index = 0, at = 0; index < numbers.length; index += FIELDS) {
      at += numbers[index];
      events.push({ at, kind: kinds[numbers[index + 1]], value: numbers[index + 2] });
    }
    return events;
  }

  return {
    version,
    schema: v.pipe(
      v.object({ deal: puzzle.dealSchema, events: v.pipe(v.array(Count), v.check(isPacked)) }),
      v.transform(({ deal, events }): GameLog<Deal, Kind> => ({ deal, events: unpack(events) })),
      v.check((log) => finalState(puzzle, log) !== undefined),
    ),
    encode: ({ deal, events }) => ({ deal, events: packEvents(kinds, events) }),
  };
}
