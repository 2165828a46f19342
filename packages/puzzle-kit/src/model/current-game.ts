// The player's own game, as opposed to a review or a lesson. It is saved, and archived when it
// ends. It alone decides whether the game is ranked (may set a record), and what help costs. The
// tab in which the player acts is in charge, and each action begins by reading the save afresh.
import { dateKey, daysBetween } from '@igroteka/game-core/calendar';
import type { Store } from '@igroteka/game-core/storage/store';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import * as v from 'valibot';
import { createArchive, type Archive } from './archive.ts';
import { createDailyAttempts, type DailyAttempts } from './daily-attempts.ts';
import { createGameSaves } from './game-saves.ts';
import { logFormat } from './log-format.ts';
import { isOver } from './log.ts';
import type { LogOf, PuzzleTypes, RulesOf } from './puzzle-types.ts';
import type { Result } from './records.ts';
import {
  freshGame, isBegun, lastEventAt, type SavedGame,
} from './saved-game.ts';
import {
  createSessionCore, REASONS, type GameStatus, type Session, type UnrankedReason,
} from './session.ts';

/** A ranking that the player would lose by going on. */
interface RankingRisk {
  of: 'game' | 'daily';
  /** Gives the ranking up. */
  accept: () => void;
}

/** The part of the current game that is the same in every puzzle. */
export interface CurrentGameStatus extends GameStatus {
  archive: Pick<Archive<unknown>, 'results' | 'replayIds'>;
  attempts: DailyAttempts;
  /** The dates of the games that are half played; undefined for one that is no daily game. */
  begunDays: () => (string | undefined)[];
  /** Set while the game is over. */
  result: ReadonlySignal<Result | undefined>;
  /** All results, once the game that is over has joined them; until then undefined. */
  results: ReadonlySignal<readonly Result[] | undefined>;
  /** Whether a replaced game can still be had back. */
  canRestore: ReadonlySignal<boolean>;
  restore: () => void;
  /**
   * Call it when the player asks for help. It unpauses the game now rather than when the help has
   * loaded, so a pause made in between stays. Returns a check that the game is still the same one.
   */
  requestHelp: () => () => boolean;
  /**
   * Unranks the game whenever this turns true. Returns a function that stops watching. The reason
   * `solver` is for help that plays the game out, which leaves a daily board without a mark.
   */
  watchHelp: (isHelpShown: ReadonlySignal<boolean>, reason?: 'solver') => () => void;
  /** What it would cost the player to share a board that holds this game's answer. */
  sharingRisk: () => RankingRisk | undefined;
}

export interface CurrentGame<T extends PuzzleTypes> extends CurrentGameStatus, Session<T> {
  archive: Archive<LogOf<T>>;
  /** Starts a game; with events, from the middle. False if they or the deal are illegal. */
  start: (deal: T['deal'], events?: LogOf<T>['events']) => boolean;
  /** The id of the game that `restore` brings back. */
  offered: ReadonlySignal<string | undefined>;
  /** Makes `restore` bring back this game. False if it does not wait. */
  offer: (id: string) => boolean;
  /** Starts a daily board, unranked if its attempt is spent. An unfinished one goes on. */
  startDaily: (deal: T['deal']) => Promise<void>;
  /** Completes the deal of the current game, keeping its events. False once it is under way. */
  redeal: (deal: T['deal']) => boolean;
  /**
   * What it would cost the player to see a log. `dailyDeal` gives the daily board to compare it
   * with: that of the log's own date, or today's if it has none.
   */
  rankingRiskOf: (
    log: LogOf<T>,
    dailyDeal?: (date?: string) => T['deal'],
  ) => Promise<RankingRisk | undefined>;
}

export function createCurrentGame<T extends PuzzleTypes>({
  store, rules, watched, firstDeal,
}: {
  store: Store;
  rules: RulesOf<T>;
  watched: ReadonlySignal<boolean>;
  /** The deal for a player with no saved game. */
  firstDeal: () => T['deal'];
}): CurrentGame<T> {
  const format = logFormat(rules);
  const archive = createArchive(store, format);
  const attempts = createDailyAttempts(store, archive);
  const saves = createGameSaves(store, rules, format, attempts);
  const { clocks } = saves;
  const loaded = saves.current();
  const first = loaded ?? freshGame({ deal: firstDeal(), events: [] });
  const core = createSessionCore(rules, first, watched, saves.save);
  const { session, saved, snapshot } = core;
  const { phase, score } = session;

  const results = signal<readonly Result[] | undefined>(undefined);
  const result = computed((): Result | undefined => (isOver(phase.value) ? {
    ...score.value,
    id: saved.value.resultId ?? saved.value.id,
    replaces: score.value.ranked ? undefined : saved.value.earlierResultId,
    finishedAt: saved.value.playedAt,
    won: phase.value === 'won',
    ms: lastEventAt(saved.value.log),
    inherited: saved.value.inherited,
    daysLate: score.value.daily
      ? daysBetween(score.value.daily, dateKey(new Date(saved.value.playedAt))) : undefined,
    autoSolved: saved.value.log.events
      .some(({ kind, value }) => kind === 'assist' && REASONS[value] === 'solver') || undefined,
  } : undefined));

  /** Shows a stored game, with the longest clock that any tab has seen. */
  function show(game: SavedGame<LogOf<T>>): void {
    batch(() => {
      if (game !== saved.peek()) core.adopt(game);
      core.raiseClock(clocks.clockOf(game));
    });
  }

  /** Reads the save afresh. False if another game has taken the place of this tab's. */
  function catchUp(): boolean {
    const ours = saved.peek();
    show(saves.latestFor(ours));
    return saved.peek().id === ours.id;
  }

  function unrankIfSpent(): void {
    const reason = saves.whySpent(saved.peek(), score.peek());
    if (reason) core.unrank(reason);
  }

  function noteClock(): void {
    if (phase.peek() === 'playing') clocks.note(snapshot());
  }

  /** Makes another game the current one. False if its log is illegal. */
  function switchTo(game: SavedGame<LogOf<T>>): boolean {
    noteClock();
    return batch(() => {
      const isLegal = core.commit({ ...game, elapsed: clocks.clockOf(game) });
      unrankIfSpent();
      return isLegal;
    });
  }

  function start(deal: T['deal'], events: LogOf<T>['events'] = []): boolean {
    // What could not be loaded again must not be saved.
    if (!v.is(rules.dealSchema, deal)) return false;
    return switchTo({ ...freshGame({ deal, events }), inherited: events.length || undefined });
  }

  /** Help belongs to the board, so every other game on it loses its ranking too. */
  function unrank(reason: UnrankedReason): void {
    const seen = saved.peek();
    if (catchUp()) core.unrank(reason);
    saves.unrankRevealed(seen, reason === 'solver' ? 'help' : reason);
  }

  function riskToGames(log: LogOf<T>): RankingRisk | undefined {
    return saves.revealedBy({ log }).length === 0 ? undefined : {
      of: 'game',
      accept() {
        saves.unrankRevealed({ log }, 'seen');
        catchUp();
      },
    };
  }

  if (!loaded) core.commit(first);
  // A tab that is not watched does nothing until it is again.
  watched.subscribe((isWatched) => isWatched && catchUp());
  saves.onOtherTab(catchUp, watched);
  saves.onRestore((restored) => {
    show(restored);
    unrankIfSpent();
  });
  // A killed browser gives no `pagehide`, so the clock is also noted each second.
  computed(() => [session.seconds.value, session.paused.value]).subscribe(noteClock);
  globalThis.addEventListener('pagehide', noteClock);
  // This also runs on load, which archives a game whose page was killed on its last move.
  effect(() => {
    const finished = result.value;
    results.value = undefined;
    if (!finished) return;
    void archive.add(finished, session.log.peek()).then((all) => {
      if (result.peek() === finished) results.value = all;
    });
  });

  return {
    ...session,
    archive,
    attempts,
    begunDays: () => saves.unfinished().filter(isBegun).map((game) => saves.scoreOf(game).daily),
    result,
    results,
    start,
    offered: computed(() => saved.value.offer),
    offer: (id) => catchUp() && saves.unfinished().some((game) => game.id === id)
      && core.commit({ ...snapshot(), offer: id }),
    canRestore: computed(() => saved.value.offer !== undefined),
    requestHelp() {
      const asking = session.id.peek();
      if (catchUp()) session.pause(false);
      return () => session.id.peek() === asking;
    },
    watchHelp: (isHelpShown, reason) => isHelpShown.subscribe((isShown) => {
      if (isShown) unrank(reason ?? 'help');
    }),
    sharingRisk: () => (score.peek().ranked && !isOver(phase.peek())
      ? { of: 'game', accept: () => unrank('shared') }
      : undefined),
    pause: (paused) => catchUp() && session.pause(paused),
    play(kind, value) {
      if (!catchUp()) return false;
      unrankIfSpent();
      const isFirstMove = !isBegun(saved.peek());
      const offered = isFirstMove && score.peek().daily && saves.unfinished()
        .find((game) => game.id === saved.peek().offer && !saves.scoreOf(game).daily);
      const isPlayed = session.play(kind, value);
      // An ordinary game stays on offer through a daily one. Daily games wait in the calendar.
      if (offered) core.commit({ ...snapshot(), offer: offered.id });
      // To play on a board is to learn it, for any other game that has the same one.
      if (isPlayed && isFirstMove) saves.unrankRevealed(saved.peek(), 'given');
      return isPlayed;
    },
    async startDaily(deal) {
      const { daily } = rules.score(rules.begin(deal));
      await attempts.syncWithResults(daily);
      catchUp();
      if (score.peek().daily === daily && !isOver(phase.peek())) return;
      const tries = saves.unfinished().filter((game) => saves.scoreOf(game).daily === daily);
      const left = tries.find((game) => saves.scoreOf(game).ranked) ?? tries.findLast(isBegun);
      if (left) switchTo(left);
      else start(deal);
    },
    redeal: (deal) => catchUp() && phase.peek() === 'ready'
      && core.commit({ ...snapshot(), log: { ...session.log.peek(), deal } }),
    restore() {
      if (!catchUp()) return;
      const offered = saves.unfinished().find(({ id }) => id === saved.peek().offer);
      switchTo(offered ?? { ...snapshot(), offer: undefined });
    },
    async rankingRiskOf(log, dailyDeal) {
      const { daily } = rules.score(rules.begin(log.deal));
      const dailyStart = dailyDeal && rules.begin(dailyDeal(daily));
      const date = dailyStart !== undefined && rules.reveals(log, dailyStart)
        ? rules.score(dailyStart).daily : undefined;
      await attempts.syncWithResults(date);
      const games = riskToGames(log);
      if (date === undefined || attempts.isSpent(date)) return games;
      return {
        of: 'daily',
        accept() {
          games?.accept();
          attempts.spend(date);
        },
      };
    },
  };
}
