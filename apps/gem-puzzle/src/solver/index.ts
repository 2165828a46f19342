import { type Budget, finish } from '@igroteka/game-core/search';
import type { Tiles } from '../rules/board.ts';
import { type Solution, jobs } from './jobs.ts';

export async function solve(tiles: Tiles, options: Budget & { signal?: AbortSignal } = {}) {
  const search = await jobs.solve({ tiles });
  options.signal?.throwIfAborted();
  return finish<Solution>(search, options);
}
