// One player's game in a challenge (a run): what is measured of it, and which of two is better.
import type { GameEvent } from './log.ts';
import type {
  KindOf, LogOf, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import { lastEventAt } from './saved-game.ts';
import { REASONS } from './session.ts';

/** The board that a challenge's link gives. */
export interface ChallengeBoard<T extends PuzzleTypes> {
  /** Unranked, as any board from a link is. */
  deal: T['deal'];
  /** A board of the same size that gives nothing away. */
  preview: T['deal'];
  /** Deals a new board of the same kind. */
  rematch: () => T['deal'];
}

/** What a puzzle adds to its rules so that two players can race. */
export interface ChallengeRules<T extends PuzzleTypes> {
  /** The board of a finished game, as whole numbers from 0. */
  pack: (log: LogOf<T>) => number[];
  /** Undefined unless the numbers make a legal board that can be won. */
  unpack: (numbers: readonly number[]) => ChallengeBoard<T> | undefined;
  /** Equal for two deals of one board, whatever their ranking. Undefined before it is laid. */
  boardKey: (deal: T['deal']) => string | undefined;
  /** The move that both players begin with, if there is one. */
  firstMove?: (deal: T['deal']) => Omit<GameEvent<KindOf<T>>, 'at'> | undefined;
  /** How much of the board is solved, from 0 to 1. It must tell the player nothing hidden. */
  progress: (state: T['state']) => number;
  /** The kind of event that takes a move back. */
  undoKind: KindOf<T>;
  /** Whether moves are shown beside the time, and settle a tie. */
  countsMoves?: boolean;
}

/** What keeps a run from being clean. A link holds each by its place: only ever append. */
export const AIDS = ['help', 'undo', 'repeat'] as const;

export interface Run {
  ms: number;
  moves: number;
  /** How much of the board was solved. It is 100 for a win, and only then. */
  percent: number;
  aids: typeof AIDS[number][];
}

export const isWon = ({ percent }: Run): boolean => percent === 100;

/** A curve is the progress at so many evenly spaced times, from the first move to the last. */
export const CURVE_POINTS = 32;
/** A point's value for a solved board. It is the largest number that is one letter in a link. */
export const CURVE_TOP = 30;

export function percentOf<T extends PuzzleTypes>(
  rules: RulesOf<T>,
  { progress }: ChallengeRules<T>,
  state: T['state'],
): number {
  return rules.phase(state) === 'won' ? 100 : Math.min(99, Math.round(100 * progress(state)));
}

/** Measures a finished game. `isRepeat` says that the player knew its board from before. */
export function measureRun<T extends PuzzleTypes>(
  rules: RulesOf<T>,
  own: ChallengeRules<T>,
  log: LogOf<T>,
  isRepeat: boolean,
): { run: Run; curve: number[] } {
  const ms = lastEventAt(log);
  const found = { help: false, undo: false, repeat: isRepeat };
  const curve: number[] = [];
  let state = rules.begin(log.deal);
  let isAfterLoss = false;
  const addPoint = () => curve.push(Math.floor((percentOf(rules, own, state) * CURVE_TOP) / 100));

  for (const event of log.events) {
    while (curve.length * ms < event.at * (CURVE_POINTS - 1)) addPoint();
    const reason = event.kind === 'assist' ? REASONS.at(event.value) : undefined;
    // Taking back a loss is logged as help too, which would name one thing twice.
    found.help ||= (reason === 'help' && !isAfterLoss) || reason === 'solver';
    found.undo ||= event.kind === own.undoKind;
    found.repeat ||= reason === 'seen' || reason === 'repeat' || reason === 'copy';
    isAfterLoss = rules.phase(state) === 'lost';
    state = (rules.advance ?? rules.apply)(state, event);
  }
  while (curve.length < CURVE_POINTS) addPoint();

  const aids = AIDS.filter((aid) => found[aid]);
  const { moves } = rules.score(state);
  return {
    curve,
    run: {
      ms, moves, aids, percent: percentOf(rules, own, state),
    },
  };
}

/** How far a run had come at a time of its own clock, in percent. */
export function percentAt(run: Run, curve: readonly number[], ms: number): number {
  if (ms >= run.ms) return run.percent;
  const place = (ms / run.ms) * (CURVE_POINTS - 1);
  const [before, after] = curve.slice(Math.floor(place));
  return Math.floor((100 * (before + (after - before) * (place % 1))) / CURVE_TOP);
}

/** What decided between two runs. */
export type RunMeasure = 'percent' | 'clean' | 'time' | 'moves';

/**
 * A win beats a loss, and of two losses the further is better. A clean win beats any other. Then
 * the time decides, in hundredths of a second as it is shown. Undefined for a draw.
 */
export function compareRuns(
  mine: Run,
  theirs: Run,
  countsMoves = false,
): { isMine: boolean; by: RunMeasure } | undefined {
  const lead = (cost: (run: Run) => number): number => cost(theirs) - cost(mine);
  const leads: [RunMeasure, number][] = [['percent', lead(({ percent }) => -percent)]];
  if (isWon(mine)) {
    leads.push(
      ['clean', lead(({ aids }) => Math.sign(aids.length))],
      ['time', lead(({ ms }) => Math.floor(ms / 10))],
      ['moves', countsMoves ? lead(({ moves }) => moves) : 0],
    );
  }
  const decisive = leads.find(([, amount]) => amount !== 0);
  return decisive && { by: decisive[0], isMine: decisive[1] > 0 };
}
