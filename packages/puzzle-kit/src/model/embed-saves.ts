// Each embed with a picture or a board of its own stores a game under `game~<hash>` (see
// embed-variant.ts), so a site with many such posts would fill its storage. This removes the old
// games that hold no progress: those never begun, and finished ones, whose results are archived.
import type { Store } from '@igroteka/game-core/storage/store';
import { finalState, logFormat } from './log-format.ts';
import type {
  KindOf, LogOf, PuzzleTypes, RulesOf,
} from './puzzle-types.ts';
import { savedGameFormats, savedGameLayout } from './saved-game.ts';

/** So many of them stay, so that a recent post still shows its shuffle or its result. */
const KEPT = 30;

export function pruneEmbedSaves<T extends PuzzleTypes>(store: Store, rules: RulesOf<T>): void {
  const { prefix, suffixes, journal } = store;
  const formats = savedGameFormats(logFormat(rules));
  const makeLayout = savedGameLayout<KindOf<T>, LogOf<T>>(rules.kinds, () => false);
  const waiting = store.slots.get('waiting')?.read() as { id: string }[] | undefined;

  /** Nothing for a game in progress, one that offers such a game back, or an unreadable one. */
  function disposable(suffix: string) {
    const key = `${prefix}game${suffix}`;
    const layout = makeLayout(key, formats.game, journal);
    const stored = layout.read(journal.items.get(key) ?? '');
    if (stored.status !== 'ok') return [];
    const { log, offer, playedAt } = stored.value;
    const isNeeded = rules.phase(finalState(rules, log)) === 'playing'
      || waiting?.some(({ id }) => id === offer);
    const keys = () => [key, ...layout.otherKeys(), `${prefix}link${suffix}`];
    return isNeeded ? [] : [{ playedAt, keys }];
  }

  try {
    const others = journal.items.keys(`${prefix}game~`).map((key) => key.slice(key.lastIndexOf('~')))
      .filter((suffix) => !suffix.includes(':') && suffix !== suffixes.get('game'));
    if (others.length <= KEPT) return;
    others.flatMap(disposable).sort((a, b) => b.playedAt - a.playedAt).slice(KEPT)
      .flatMap(({ keys }) => keys())
      .forEach(journal.remove);
  } catch {
    // Storage is blocked, which the slots report.
  }
}
