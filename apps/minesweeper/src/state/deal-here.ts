import { finish } from '@igroteka/game-core/search';
import { searchBoard } from '../solver/generate.ts';
import type { BoardRequest } from '../solver/types.ts';

/** The generator on the page's own thread. Its work is bounded, mostly by a few milliseconds. */
export const dealHere = (deal: BoardRequest): Uint8Array | undefined => finish(searchBoard(deal));
