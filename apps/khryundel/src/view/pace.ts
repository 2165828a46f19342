// Changes which pig the page shows: the trial one, the real one, or one who waits in the album.
import { forgetParameter, replaceAddress } from '@igroteka/ui-kit/page/parameters';
import type { Pace, Pet } from '../rules/pet.ts';
import type { Pets } from '../state/paces.ts';

/** The pace lives in the address: a reload keeps it, and the plain address is the real pig. */
export function choosePace(game: Pets, pace: Pace): void {
  game.setPace(pace);
  forgetParameter('pace');
  const address = new URL(window.location.href);
  if (pace === 'fast') address.searchParams.set('pace', pace);
  replaceAddress(address);
}

export function bringBack(game: Pets, pig: Pet): void {
  if (pig.pace !== game.pet.peek().pace) choosePace(game, pig.pace);
  game.act({ type: 'bring-back', pig });
}
