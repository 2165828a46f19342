// One round of the ball or the apples: its clock and score, and what they mean for the pig and for
// the best score.
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { refusal } from '../rules/events.ts';
import {
  multiplierOf, ROUND_SECONDS, type Outcome, type Round, type MoveResult,
} from '../rules/games/round.ts';
import { withScore } from '../rules/keepsakes.ts';
import type { GameName, Pet } from '../rules/pet.ts';
import { isNapping, weakness } from '../rules/refusal.ts';
import type { PetGame } from './game.ts';

/** A good move cheers him for longer than this, so telling him more often only costs writes. */
const TELL_EVERY_SECONDS = 1;

export interface Match<State extends Round> {
  /** `ready` waits for the first move; `closed` is final. */
  status: ReadonlySignal<'ready' | 'running' | 'over' | 'closed'>;
  score: ReadonlySignal<number>;
  multiplier: ReadonlySignal<number>;
  isRecord: ReadonlySignal<boolean>;
  /** Not a signal: it changes in every frame. */
  state: () => State;
  start: () => void;
  /** Applies a move or the passing of time to a running round. */
  play: <Kind extends string>(move: (state: State) => MoveResult<State, Kind>) => Outcome<Kind>[];
  again: () => void;
  close: () => void;
}

/** Opens once the rules have let the game start, and closes when they end it. */
export function openMatch<State extends Round>(
  game: Pick<PetGame, 'pet' | 'act' | 'awaitPlayer' | 'keepsakes'>,
  name: GameName,
  deal: () => State,
): Match<State> {
  const status = signal<Match<State>['status']['value']>('ready');
  const [score, multiplier, isRecord] = [signal(0), signal(1), signal(false)];
  const { bornAt } = game.pet.peek();
  let state = deal();
  let toldAt = -Infinity;

  function leaveRound(next: 'over' | 'closed'): void {
    if (status.peek() === 'running') {
      isRecord.value = state.score > game.keepsakes.kept.peek().best[name];
      game.keepsakes.change((kept) => withScore(kept, name, state.score));
    }
    status.value = next;
  }

  /** The result stays up while he rests, and also if the round has worn him out and he naps. */
  const isResting = (pet: Pet): boolean => (
    pet.bornAt === bornAt && (pet.activity === 'idle' || isNapping(pet))
  );

  // Set before the round, or a top-up (a meal from the charger) would begin the moment it ends.
  game.awaitPlayer('game', true);
  let wasInGame = true;
  const stopWatching = game.pet.subscribe((pet) => {
    const isInGame = pet.game === name;
    if (isInGame && !wasInGame && status.peek() === 'over') {
      state = deal();
      toldAt = -Infinity;
      [score.value, multiplier.value, isRecord.value, status.value] = [0, 1, false, 'ready'];
    } else if (!isInGame) {
      const hasResult = status.peek() === 'over' || (status.peek() === 'running' && weakness(pet));
      leaveRound(hasResult && isResting(pet) ? 'over' : 'closed');
    }
    wasInGame = isInGame;
  });
  status.subscribe((now) => {
    if (now !== 'closed') return;
    stopWatching();
    game.awaitPlayer('game', false);
  });

  return {
    status,
    score,
    multiplier,
    isRecord,
    state: () => state,
    start() {
      if (status.peek() !== 'ready') return;
      status.value = 'running';
      game.keepsakes.noteFirst(name);
    },
    play(move) {
      if (status.peek() !== 'running') return [];
      const result = move(state);
      ({ state } = result);
      score.value = state.score;
      multiplier.value = multiplierOf(state);
      const isGoodMove = result.outcomes.some(({ points }) => points > 0);
      if (isGoodMove && state.time >= toldAt + TELL_EVERY_SECONDS) {
        toldAt = state.time;
        game.act('good-move');
      }
      if (state.time >= ROUND_SECONDS) {
        leaveRound('over');
        game.act('game-end');
      }
      return result.outcomes;
    },
    again() {
      const event = { type: 'game-start', game: name } as const;
      // The view goes back to the room, where he says why he will not play.
      if (refusal(game.pet.peek(), event)) leaveRound('closed');
      game.act(event);
    },
    close() {
      leaveRound('closed');
      game.act('game-end');
    },
  };
}
