// The player's own game, as opposed to a review or a lesson. It is saved, kept in step with other
// tabs, and archived when it ends. It alone decides whether the game is ranked (may set a record),
// what help costs, and what becomes of a game that another replaces.
import { freshId } from '@igroteka/game-core/id';
import type { Store } from '@igroteka/game-core/storage/store';
import {
  batch, computed, effect, signal, untracked, type ReadonlySignal,
} from '@preact/signals-core';
import * as v from 'valibot';
import { createArchive, type Archive } from './archive.ts';
import { createDailyAttempts, type DailyAttempts } from './daily.ts';
import { finalState, logFormat } from './log-format.ts';
import { isOver } from './log.ts';
import type { LogOf, PuzzleTypes, RulesOf } from './puzzle-types.ts';
import type { Result } from './records.ts';
import {
  continues, createSavedClock, freshGame, lastEventAt, savedGameFormat, savedGameLayout,
  type SavedGame,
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
  /** Unranks the game whenever this turns true. Returns a function that stops watching. */
  watchHelp: (isHelpShown: ReadonlySignal<boolean>) => () => void;
  /** What it would cost the player to share a board that holds this game's answer. */
  sharingRisk: () => RankingRisk | undefined;
}

export interface CurrentGame<T extends PuzzleTypes> extends CurrentGameStatus, Session<T> {
  archive: Archive<LogOf<T>>;
  /** Starts a game; with events, from the middle. False if they or the deal are illegal. */
  start: (deal: T['deal'], events?: LogOf<T>['events']) => boolean;
  /** Starts a daily board, unranked if its attempt is spent. If it is under way, it goes on. */
  startDaily: (deal: T['deal']) => Promise<void>;
  /** Completes the deal of the current game, keeping its events. */
  redeal: (deal: T['deal']) => boolean;
  /** What it would cost the player to see a log, given today's daily board. */
  rankingRiskOf: (log: LogOf<T>, today?: T['deal']) => Promise<RankingRisk | undefined>;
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
  type Saved = SavedGame<LogOf<T>>;
  const format = logFormat(rules);
  const archive = createArchive(store, format);
  const attempts = createDailyAttempts(store, archive);
  const slot = store.slot('game', savedGameFormat(format), (_, theirs) => theirs, savedGameLayout(rules.kinds));
  const loaded = slot.read();
  const clock = createSavedClock(store);
  const first = loaded ? clock.catchUp(loaded) : freshGame({ deal: firstDeal(), events: [] });
  const core = createSessionCore(rules, first, watched, (game) => slot.write(game));
  const { session, saved, snapshot } = core;
  const { phase, score } = session;

  const results = signal<readonly Result[] | undefined>(undefined);
  const result = computed((): Result | undefined => (isOver(phase.value) ? {
    ...score.value,
    id: saved.value.resultId ?? saved.value.id,
    finishedAt: saved.value.playedAt,
    won: phase.value === 'won',
    ms: lastEventAt(saved.value.log),
    inherited: saved.value.inherited,
  } : undefined));

  /** Saves the time since the last event, unless the stored game is at another point by now. */
  function saveClock(): void {
    const [stored, ours] = [slot.read(), snapshot()];
    if (stored && continues(stored, ours) && continues(ours, stored)) slot.write(ours);
  }

  function follows(other: Saved): boolean {
    const ours = saved.peek();
    if (!continues(other, ours) || isOver(phase.peek())) return false;
    if (continues(ours, other)) return other.paused !== ours.paused;
    // A tab in which no move was made adopts the other tab's game only once that has ended, or was
    // paused or closed. A pause or a close shows as a saved clock that is past the last event.
    const isEnded = other.resultId === ours.resultId
      && isOver(rules.phase(finalState(rules, other.log)));
    return phase.peek() === 'playing' || other.elapsed > lastEventAt(other.log) || isEnded;
  }

  function start(deal: T['deal'], events: LogOf<T>['events'] = []): boolean {
    // What could not be loaded again must not be saved.
    if (!v.is(rules.dealSchema, deal)) return false;
    // Keep the replaced game for «Вернуть партию». A game with no move yet is not worth keeping, so
    // replacing it keeps the one before it.
    const replaced = saved.peek().replaced ?? (phase.peek() === 'playing' ? snapshot() : undefined);
    const inherited = events.length || undefined;
    return core.commit({ ...freshGame({ deal, events }), inherited, replaced });
  }

  function unrankIfSpent(): void {
    const { daily } = score.peek();
    if (daily !== undefined && attempts.isSpent(daily)) core.unrank('repeat');
  }

  function spendIfKnown(): void {
    const { daily, ranked } = score.peek();
    if (daily !== undefined && (!ranked || isOver(phase.peek()))) attempts.spend(daily);
  }

  function unrank(reason: UnrankedReason): void {
    core.unrank(reason);
    spendIfKnown();
  }

  function riskToGame(log: LogOf<T>): RankingRisk | undefined {
    const isAtRisk = (state: T['state']): boolean => !isOver(rules.phase(state))
      && rules.score(state).ranked && rules.reveals(log, state);
    const { replaced } = saved.peek();
    if (isAtRisk(session.state.peek())) return { of: 'game', accept: () => unrank('seen') };
    if (!replaced || !isAtRisk(finalState(rules, replaced.log))) return undefined;
    const seen = { at: replaced.elapsed, kind: 'assist' as const, value: REASONS.indexOf('seen') };
    const events = [...replaced.log.events, seen];
    const unranked = { ...replaced, log: { ...replaced.log, events } };
    return { of: 'game', accept: () => core.commit({ ...snapshot(), replaced: unranked }) };
  }

  if (!loaded) slot.write(snapshot());
  effect(() => {
    if (session.paused.value) untracked(saveClock);
  });
  globalThis.addEventListener('pagehide', saveClock);
  store.beforeBackup.add(saveClock);
  session.seconds.subscribe(() => {
    if (phase.value === 'playing' && !session.paused.value) clock.note(snapshot());
  });
  // This also runs on load, which archives a game whose page was killed on its last move.
  effect(() => {
    const finished = result.value;
    results.value = undefined;
    if (!finished) return;
    void archive.add(finished, session.log.peek()).then((all) => {
      if (result.peek() === finished) results.value = all;
    });
  });
  slot.watch((other, source) => {
    if (source === 'backup' || follows(other)) core.adopt(other);
  });

  return {
    ...session,
    archive,
    attempts,
    result,
    results,
    start,
    canRestore: computed(() => saved.value.replaced !== undefined),
    requestHelp() {
      const asking = session.id.peek();
      session.pause(false);
      return () => session.id.peek() === asking;
    },
    watchHelp: (isHelpShown) => isHelpShown.subscribe((isShown) => {
      if (isShown) unrank('help');
    }),
    sharingRisk: () => (score.peek().ranked && !isOver(phase.peek())
      ? { of: 'game', accept: () => unrank('shared') }
      : undefined),
    play(kind, value) {
      // Another tab may have used up the day's attempt since the last move.
      unrankIfSpent();
      const isPlayed = session.play(kind, value);
      if (isPlayed) spendIfKnown();
      return isPlayed;
    },
    async startDaily(deal) {
      const { daily } = rules.score(rules.begin(deal));
      await attempts.syncWithResults();
      if (score.peek().daily === daily && !isOver(phase.peek())) return;
      const { replaced } = saved.peek();
      const isOnOffer = replaced && rules.score(finalState(rules, replaced.log)).daily === daily;
      batch(() => {
        if (isOnOffer) core.commit(replaced);
        else start(deal);
        unrankIfSpent();
      });
    },
    redeal: (deal) => (
      core.commit({ ...snapshot(), log: { ...session.log.peek(), deal }, resultId: freshId() })
    ),
    restore() {
      const { replaced } = saved.peek();
      if (replaced) core.commit(replaced);
    },
    async rankingRiskOf(log, today) {
      const dailyStart = today === undefined ? undefined : rules.begin(today);
      const date = dailyStart !== undefined && rules.reveals(log, dailyStart)
        ? rules.score(dailyStart).daily : undefined;
      if (date !== undefined) await attempts.syncWithResults();
      const game = riskToGame(log);
      if (date === undefined || attempts.isSpent(date)) return game;
      return {
        of: 'daily',
        accept() {
          game?.accept();
          attempts.spend(date);
        },
      };
    },
  };
}
