// Challenges between two players who pass links. One sends a finished game, the other races it on
// the same board and sends an answer back, and either may begin a rematch. A race is an ordinary
// current game; what makes it a race is kept beside it, under its id.
import { addDays, dateKey } from '@igroteka/game-core/calendar';
import { freshId } from '@igroteka/game-core/id';
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import type { Store } from '@igroteka/game-core/storage/store';
import { batch, computed } from '@preact/signals-core';
import {
  cleanNickname, codeOf, formatChallenge, parseChallenge,
  type Challenge, type ChallengeAnswer, type ChallengeError, type ChallengeMatch,
  type ChallengeMessage,
} from './challenge-link.ts';
import {
  compareRuns, measureRun, percentAt, percentOf,
  type ChallengeBoard, type ChallengeRules, type Run,
} from './challenge-run.ts';
import { createChallengeSaves, type SavedMatch, type SavedRace } from './challenge-saves.ts';
import type { CurrentGame } from './current-game.ts';
import type { PuzzleTypes, RulesOf } from './puzzle-types.ts';
import { REASONS } from './session.ts';
import type { Stage } from './stage.ts';

/** A link that was read. `isOwn` says that this player sent it. */
export interface OpenedLink<T extends PuzzleTypes, Message = ChallengeMessage> {
  message: Message;
  board: ChallengeBoard<T>;
  isOwn: boolean;
}

/** A round's two runs and the running score, as this player sees them. */
export interface Duel {
  mine: Run;
  theirs: Run;
  rival: string;
  score: [mine: number, theirs: number];
  /** Whether an earlier ending of the round has settled its point. */
  isLate: boolean;
}

/** A game that has ended, and the id of its result. */
export type Ending = NonNullable<SavedRace['first']>;

const NO_WINS = [0, 0, 0, 0];

export const scoreOfMatch = ({ side, wins }: ChallengeMatch): Duel['score'] => (
  [wins[side] + wins[2 + side], wins[1 - side] + wins[3 - side]]
);

export function createChallenges<T extends PuzzleTypes>({
  id: game, store, rules, own, currentGame, stage, dailyDeal,
}: {
  id: string;
  store: Store;
  rules: RulesOf<T>;
  own: ChallengeRules<T>;
  currentGame: CurrentGame<T>;
  stage: Pick<Stage<T, unknown>, 'mode' | 'state' | 'shownGame'>;
  dailyDeal: (date: string) => T['deal'];
}) {
  const saves = createChallengeSaves(store);
  const currentKey = computed(() => own.boardKey(currentGame.deal.value));
  const savedRace = computed(() => (
    saves.saved.value.races.findLast((each) => each.game === currentGame.id.value)
  ));
  const knownMatch = (id: number) => saves.saved.value.matches.find((each) => each.id === id);
  const matchOf = (id: number): SavedMatch => knownMatch(id) ?? {
    id, side: 1, wins: NO_WINS, rival: '',
  };

  function read(text: string): Parsed<OpenedLink<T>, ChallengeError> {
    const link = parseChallenge(game, text);
    if (!link.ok) return link;
    const message = link.value;
    const board = own.unpack(message.board);
    if (!board) return refused('damaged');
    const isOwn = saves.wasSent(formatChallenge(game, message))
      || (message.match.id !== 0 && knownMatch(message.match.id)?.side === message.match.side);
    return parsed({ message, board, isOwn });
  }

  const raceLink = computed(() => savedRace.value?.link);
  /** The challenge that the current game answers. */
  const accepted = computed(() => {
    const opened = raceLink.value === undefined ? undefined : read(raceLink.value);
    return opened?.ok && opened.value.message.kind === 'challenge'
      ? { ...opened.value, message: opened.value.message } : undefined;
  });
  const match = computed(() => savedRace.value && matchOf(savedRace.value.matchId));

  /** The current game's run, once it is over. */
  const finished = computed(() => {
    const result = currentGame.result.value;
    if (!result) return undefined;
    const isRepeat = !result.ranked && saves.isBoardKnown(currentKey.value ?? '', currentGame.id.value);
    return { ...measureRun(rules, own, currentGame.log.value, isRepeat), resultId: result.id };
  });

  /** The first ending of a round gives its point, and no later one does. */
  function settle(round: number, theirs: Run, first: Ending): void {
    const race = saves.raceOfRound(round);
    if (!race || race.first) return;
    const before = matchOf(race.matchId);
    const winner = compareRuns(first.run, theirs, own.countsMoves);
    const place = winner && 2 * before.side + (winner.isMine ? before.side : 1 - before.side);
    saves.saveRace({ ...race, first });
    const wins = before.wins.map((count, at) => count + Number(at === place));
    saves.saveMatch({ ...before, wins });
  }

  computed(() => accepted.value && finished.value).subscribe((ending) => {
    const [race, rival] = [savedRace.peek(), accepted.peek()];
    if (!ending || !race || !rival) return;
    settle(race.round, rival.message.run, { run: ending.run, resultId: ending.resultId });
  });

  // A board is known from the first move that is seen on it, in play or in a review.
  computed(() => ['play', 'review'].includes(stage.mode.value.name)
    && rules.phase(stage.state.value) !== 'ready' && stage.shownGame.value.id.value).subscribe((id) => {
    const key = own.boardKey(stage.shownGame.peek().deal.peek());
    if (id && key !== undefined) saves.noteBoard(key, id);
  });

  // Beginning the same board again is another try in the same race.
  let last: { id: string; key?: string } | undefined;
  computed(() => ({ id: currentGame.id.value, key: currentKey.value })).subscribe((now) => {
    const before = last;
    last = now;
    if (before?.key === undefined || before.key !== now.key || savedRace.peek()) return;
    const race = saves.saved.peek().races.findLast((each) => each.game === before.id);
    if (race) saves.saveRace({ ...race, game: now.id });
  });

  // A first move withdraws «Вернуть партию». The player's own game waits through a whole race.
  let offer: { id: string; during: string } | undefined;
  computed(() => ({ id: currentGame.offered.value, during: currentGame.id.value }))
    .subscribe(({ id, during }) => { offer = id === undefined ? offer : { id, during }; });
  currentGame.onPlay(() => {
    const race = savedRace.peek();
    if (!offer || offer.during !== race?.game || currentGame.offered.peek()) return;
    currentGame.offer(offer.id);
  });

  /** The date's own deal, if the link's board is that. A friend's day may be ahead of ours. */
  function dailyOf({ message: { daily }, board }: OpenedLink<T>): T['deal'] | undefined {
    if (daily === undefined || daily > addDays(dateKey(new Date()), 1)) return undefined;
    const deal = dailyDeal(daily);
    return own.boardKey(deal) === own.boardKey(board.deal) ? deal : undefined;
  }

  /** To race one's own challenge is a round and a match of its own. */
  const asRaced = ({ message, isOwn }: OpenedLink<T, Challenge>): Challenge => (isOwn
    ? { ...message, round: codeOf(String(message.round)), match: { id: 0, side: 0, wins: NO_WINS } }
    : message);

  /** Makes the game with this id the player's race in a challenge's round. */
  function join(message: Challenge, gameId: string): void {
    const { round, match: given, name } = message;
    const earlier = saves.raceOfRound(round);
    const matchId = earlier?.matchId ?? (given.id || codeOf(freshId()));
    batch(() => {
      saves.saveMatch({
        ...given, id: matchId, side: 1 - given.side, rival: name,
      });
      saves.saveRace({
        ...earlier, matchId, round, game: gameId, link: formatChallenge(game, message),
      });
    });
  }

  function write(message: ChallengeMessage): string {
    const link = formatChallenge(game, message);
    saves.noteSent(link);
    return link;
  }

  const nickname = computed(() => saves.saved.value.nickname);
  const duelOf = (race: SavedRace, theirs: Run, mine: Run, isLate: boolean): Duel => {
    const held = matchOf(race.matchId);
    return {
      mine, theirs, isLate, rival: held.rival, score: scoreOfMatch(held),
    };
  };

  return {
    /** Undefined until the player has given one, or declined to. */
    nickname,
    setNickname: (typed: string) => saves.setNickname(cleanNickname(typed)),
    read,
    accepted,
    /** The match of the current game, if that is a race or a rematch. */
    match,
    run: computed(() => finished.value?.run),
    /** The current game beside the challenge that it answers, once it is over. */
    duel: computed(() => {
      const [race, rival] = [savedRace.value, accepted.value];
      const ending = rival && finished.value;
      return race && rival && ending
        && duelOf(race, rival.message.run, ending.run, race.first?.resultId !== ending.resultId);
    }),
    /** How far each has come, in percent, by the current game's clock. It reads no signal. */
    progress: (): { mine: number; theirs: number } => {
      const rival = accepted.peek()?.message;
      const hasBegun = currentGame.phase.peek() !== 'ready';
      return {
        mine: percentOf(rules, own, currentGame.state.peek()),
        theirs: rival && hasBegun ? percentAt(rival.run, rival.curve, currentGame.elapsed()) : 0,
      };
    },
    /** What this player has had to do with a challenge and its board. */
    historyOf(opened: OpenedLink<T, Challenge>) {
      const { round, match: given } = asRaced(opened);
      const race = saves.raceOfRound(round);
      const daily = dailyOf(opened) === undefined ? undefined : opened.message.daily;
      const known = matchOf(race?.matchId ?? given.id).wins;
      const wins = given.wins.map((count, at) => Math.max(count, known[at]));
      const waits = daily !== undefined && !currentGame.attempts.isSpent(daily);
      return {
        score: scoreOfMatch({ ...given, side: 1 - given.side, wins }),
        isDaily: daily !== undefined,
        isRepeat: !waits && (daily !== undefined || saves.isBoardKnown(own.boardKey(opened.board.deal) ?? '')),
      };
    },
    /** The first ending of a challenge's round, if it has had one. */
    firstDuel(opened: OpenedLink<T, Challenge>): Duel | undefined {
      const { round, run } = asRaced(opened);
      const race = saves.saved.value.races.find((each) => each.round === round);
      return race?.first && duelOf(race, run, race.first.run, false);
    },
    /** The player's first try at a challenge's daily board, if it ended with no help. */
    async dailyTry({ message, board, isOwn }: OpenedLink<T>): Promise<Ending | undefined> {
      if (isOwn || message.daily === undefined) return undefined;
      const { archive } = currentGame;
      const result = (await archive.results())
        .find(({ daily, ranked }) => ranked && daily === message.daily);
      const log = result && await archive.replay(result.id);
      if (!result || !log || own.boardKey(log.deal) !== own.boardKey(board.deal)) return undefined;
      return { resultId: result.id, run: measureRun(rules, own, log, false).run };
    },
    /** Answers a challenge by a game that ended before it came. */
    answerWith({ message }: OpenedLink<T, Challenge>, ending: Ending): void {
      join(message, ending.resultId);
      settle(message.round, message.run, ending);
    },
    /** Goes back to a challenge's unfinished race. False if it has none. */
    resume(opened: OpenedLink<T, Challenge>): boolean {
      const id = saves.raceOfRound(asRaced(opened).round)?.game;
      if (id === undefined) return false;
      if (currentGame.id.peek() === id) return !currentGame.result.peek();
      if (currentGame.offer(id)) currentGame.restore();
      return currentGame.id.peek() === id;
    },
    async accept(opened: OpenedLink<T, Challenge>): Promise<void> {
      const daily = dailyOf(opened);
      if (daily !== undefined) await currentGame.startDaily(daily);
      // The day's unfinished game may be on the board that an older release dealt for that date.
      if (daily === undefined || currentKey.peek() !== own.boardKey(daily)) {
        currentGame.start(daily ?? opened.board.deal);
      }
      join(asRaced(opened), currentGame.id.peek());
      const move = currentGame.phase.peek() === 'ready' && own.firstMove?.(currentGame.deal.peek());
      if (move) currentGame.play(move.kind, move.value);
    },
    /** Takes an answer's score in. Taking it again changes nothing. */
    receive({ message, isOwn }: OpenedLink<T, ChallengeAnswer>): Duel {
      const { run, rivalRun, isLate } = message;
      const side = isOwn ? message.match.side : 1 - message.match.side;
      saves.saveMatch({ ...message.match, side, rival: isOwn ? '' : message.name });
      const held = matchOf(message.match.id);
      const [mine, theirs] = isOwn ? [run, rivalRun] : [rivalRun, run];
      return {
        mine, theirs, isLate, rival: held.rival, score: scoreOfMatch(held),
      };
    },
    /** Deals the next board of a match. It sets no record, like every other round. */
    rematch(board: ChallengeBoard<T>, matchId: number): void {
      const deal = board.rematch();
      const unranking = { at: 0, kind: 'assist' as const, value: REASONS.indexOf('given') };
      currentGame.start(deal, rules.score(rules.begin(deal)).ranked ? [unranking] : []);
      const id = currentGame.id.peek();
      saves.saveRace({ game: id, round: codeOf(id), matchId });
    },
    /** The finished current game as a challenge. That of a rematch carries the score on. */
    writeChallenge(): string | undefined {
      const ending = finished.peek();
      const rematch = accepted.peek() ? undefined : savedRace.peek();
      return ending && write({
        kind: 'challenge',
        round: rematch?.round ?? codeOf(currentGame.id.peek()),
        match: rematch ? matchOf(rematch.matchId) : { id: 0, side: 0, wins: NO_WINS },
        name: nickname.peek() ?? '',
        board: own.pack(currentGame.log.peek()),
        daily: currentGame.score.peek().daily,
        run: ending.run,
        curve: ending.curve,
      });
    },
    writeAnswer(opened: OpenedLink<T, Challenge>, { mine, isLate }: Duel): string {
      const { round, board, run } = asRaced(opened);
      return write({
        kind: 'answer',
        round,
        board,
        isLate,
        match: matchOf(saves.raceOfRound(round)?.matchId ?? 0),
        name: nickname.peek() ?? '',
        run: mine,
        rivalRun: run,
      });
    },
  };
}

export type Challenges<T extends PuzzleTypes> = ReturnType<typeof createChallenges<T>>;
