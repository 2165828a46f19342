// Where the player was looking in the current game. It outlives a reload, a review and a new game
// that is taken back.
import type { Page } from '@igroteka/ui-kit/page';
import * as v from 'valibot';
import type { MinePuzzle } from '../../state/puzzle.ts';
import type { Field } from './field.ts';

const schema = v.object({
  game: v.string(), zoom: v.optional(v.number()), x: v.number(), y: v.number(),
});

/** Gives the function through which the field must be shown each game, by its id. */
export function rememberLookout(
  { stage, page }: MinePuzzle & { page: Page },
  { camera, point }: Field,
): (game: string, show: () => void) => void {
  const slot = page.store.localSlot('lookout', { version: 1, schema });
  let shown = { game: '', isInHand: false };

  function save(): void {
    if (shown.isInHand && camera.zoomable()) slot.write({ game: shown.game, ...camera.lookout() });
  }

  window.addEventListener('pagehide', save);
  page.viewport.present.subscribe(save);

  return (game, show) => {
    if (game === shown.game) {
      show();
      return;
    }
    const saved = slot.read();
    save();
    show();
    shown = { game, isInHand: stage.mode.peek().name === 'play' };
    const { deal: { start }, phase } = stage.state.peek();
    if (saved?.game === game) camera.lookFrom(saved);
    else if (start !== undefined && phase === 'ready') point(start);
  };
}
