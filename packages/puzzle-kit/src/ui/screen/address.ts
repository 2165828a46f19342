// The page's address: the game or the mode that its parameters ask for.
import type { Store } from '@igroteka/game-core/storage/store';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { choiceParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import type { GameStatus } from '../../model/session.ts';
import type { AddressLink, PuzzleFeatures } from '../features.ts';
import { linkSlot, type EmbedVariant } from './embed-variant.ts';

export interface LinkTargets {
  features: PuzzleFeatures;
  /** What the address asks for by the puzzle's own parameters, such as a level. */
  link: () => AddressLink | undefined;
}

interface EmbedRules extends Pick<EmbedVariant, 'claim'> {
  /** Given under minimal controls, where a link always holds: at each load, and for new games. */
  hold?: (link: AddressLink) => void;
}

function isReload(ifUnknown = false): boolean {
  const [visit] = performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  // An embed's frame is made anew each time its host page loads, so it always counts as reloaded.
  return isFramed() || (visit ? ['reload', 'back_forward'].includes(visit.type) : ifUnknown);
}

/** The key in sessionStorage under which a tab keeps its open modes. */
export const placeKey = ({ prefix, suffixes }: Store): string => (
  `${prefix}place${suffixes.get('game') ?? ''}`
);

function hasPlace(store: Store): boolean {
  try {
    // A place that this tab has kept is worth opening even where the kind of visit is not known.
    return isReload(true) && sessionStorage.getItem(placeKey(store)) !== null;
  } catch {
    // Storage is blocked.
    return false;
  }
}

/**
 * Follows `board`, else `mode=daily`, else the puzzle's own parameters; then `mode=school`,
 * `replay` and `challenge`. It settles once the right board is current, so that no other is
 * glimpsed first.
 */
export async function followAddress(
  currentGame: Pick<GameStatus, 'phase'>,
  store: Store,
  { features: { dialogs, importExport, study }, link: ownLink }: LinkTargets,
  embed?: EmbedRules,
): Promise<void> {
  const [board, replay] = [parameter('board'), parameter('replay')];
  const mode = choiceParameter('mode', ['daily', 'school']);

  /** A reload resumes the game, and one in progress is put out of reach only after a question. */
  async function follow(link: AddressLink | undefined): Promise<void> {
    if (embed?.claim(link?.key ?? '')) {
      // This never settles: nothing more may happen before the reload.
      await new Promise(() => { window.location.reload(); });
    }
    const followed = linkSlot(store);
    const last = isReload() && !embed?.hold ? followed.read() : undefined;
    const isPlaying = currentGame.phase.peek() === 'playing';
    // Overnight, `mode=daily` comes to mean another board, but a reload still resumes the game.
    if (isPlaying && [last, link?.key].every((key) => key?.startsWith('daily'))) {
      if (last !== link?.key) link?.offer?.();
      return;
    }
    followed.write(link?.key ?? '');
    if (link) embed?.hold?.(link);
    if (!link || link.satisfied || last === link.key) return;
    if (embed?.hold || !isPlaying || link.keepsGame) await link.start();
    else void importExport.use(({ askToReplace }) => askToReplace(link.start));
  }

  if (board !== undefined) {
    await importExport.use(({ boardLink }) => follow(boardLink(board) ?? ownLink()));
  } else if (mode === 'daily' || parameter('date') !== undefined) {
    await dialogs.use(({ dailyLink }) => follow(dailyLink()));
  } else await follow(ownLink());

  if (hasPlace(store) && await study.use(({ resume }) => resume())) return;
  if (mode === 'school') await study.use(({ school }) => school.enter());
  if (replay !== undefined) await importExport.use(({ openReplay }) => openReplay(replay));
  // A messenger may have percent-encoded the equals sign too.
  const { href } = window.location;
  if (/[#?&]challenge[=%]/.test(href)) await importExport.use(({ challenge }) => challenge.open(href));
}
