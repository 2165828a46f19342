// Embeds of one save share their history and settings, but those that differ in their picture, in
// their fixed board, or in what minimal controls hold each keep a current game of their own. Such
// an embed is a variant, and a hash of those attributes is added to its `game` and `link` keys.
//
// Older releases kept every embed's game under the plain keys. The first embed to ask for what that
// game was begun with becomes their owner, and goes on using them.
import { hashOf } from '@igroteka/game-core/random';
import type { Store } from '@igroteka/game-core/storage/store';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import type { Page } from '@igroteka/ui-kit/page';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import * as v from 'valibot';

export interface EmbedVariant {
  /**
   * Makes this embed the owner of the plain keys, if they have none and hold this link's game.
   * True if the page must reload to open that game.
   */
  claim: (linkKey: string) => boolean;
  /** True right after that reload, unless a fixed board proves that the game is this embed's. */
  mayHoldOthersGame: boolean;
}

const FIXED = ['board', 'date', 'picture', 'picture-src', 'challenge'];
const HELD = ['controls', 'level', 'logic', 'mode', 'size'];
/** Added to the stored owner from the claim until the reload. */
const JUST_CLAIMED = '?';

const textFormat = { version: 1, schema: v.string() };

/** The last parameters that were followed. */
export const linkSlot = (store: Store) => store.localSlot('link', textFormat);

/** Call it before the current game is opened. */
export function chooseVariant({ store, isMinimal }: Page): EmbedVariant {
  const values = [...FIXED, ...isMinimal ? HELD : []].map((name) => parameter(name));
  const isVariant = isFramed() && !parameter('save') && values.some((value) => value !== undefined);
  const variant = isVariant ? hashOf(values.join('|')) : '';
  const plainLink = linkSlot(store);
  const owner = store.localSlot('game-owner', textFormat);
  const hasJustClaimed = owner.read() === variant + JUST_CLAIMED;
  if (hasJustClaimed) owner.write(variant);
  if (isFramed() && (owner.read() ?? '') !== variant) {
    ['game', 'link'].forEach((name) => store.suffixes.set(name, `~${variant}`));
  }
  return {
    mayHoldOthersGame: hasJustClaimed && parameter('board') === undefined,
    claim(linkKey) {
      if (owner.read() !== undefined || (isVariant && plainLink.read() !== linkKey)) return false;
      owner.write(isVariant ? variant + JUST_CLAIMED : '');
      return isVariant && owner.isSaved();
    },
  };
}
