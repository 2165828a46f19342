// The sliding puzzle in a challenge: its boards in a link, and progress by the method's stages.
import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import type { ChallengeRules } from '@igroteka/puzzle-kit/model/challenge-run';
import * as v from 'valibot';
import { dealSchema } from '../formats/deal.ts';
import {
  shuffle, sizeOf, solvedTiles, type Tiles,
} from '../rules/board.ts';
import { boardsOf, type Deal, type SlidingTypes } from '../rules/game.ts';
import { stagesDone, stagesOf } from '../solver/method/stages.ts';

const givenDeal = ([tiles, ...later]: Tiles[]): Deal => (
  later.length > 0 ? { tiles, later, ranked: false } : { tiles, ranked: false }
);

/** Layer by layer or row by row, whichever the player is further in. */
const shareDone = (tiles: Tiles): number => Math.max(...(['layers', 'rows'] as const).map((order) => {
  const stages = stagesOf(sizeOf(tiles), order);
  return stagesDone(tiles, stages) / stages.length;
}));

export const challengeRules: ChallengeRules<SlidingTypes> = {
  pack: ({ deal }) => boardsOf(deal).flatMap((tiles) => [tiles.length, ...tiles]),
  unpack(numbers) {
    const boards: Tiles[] = [];
    for (let at = 0; at < numbers.length; at += 1 + numbers[at]) {
      boards.push(numbers.slice(at + 1, at + 1 + numbers[at]));
    }
    const deal = givenDeal(boards);
    if (!v.is(dealSchema, deal)) return undefined;
    return {
      deal,
      preview: givenDeal([solvedTiles(sizeOf(deal.tiles))]),
      rematch() {
        const random = createRandom(freshId());
        return givenDeal(boards.map((tiles) => shuffle(sizeOf(tiles), random)));
      },
    };
  },
  boardKey: (deal) => boardsOf(deal).join('/'),
  progress: ({ deal, board, tiles }) => (board + shareDone(tiles)) / boardsOf(deal).length,
  undoKind: 'undo',
  countsMoves: true,
};
