// Keeps the player's place among the modes. The browser's Back leaves one mode at a time, and a
// reload opens them all again: their bookmarks go to sessionStorage, which is this tab's alone.
import { parseJson } from '@igroteka/game-core/parsed';
import { Count, parseStored, serialize } from '@igroteka/game-core/storage/format';
import { closeOnBack } from '@igroteka/ui-kit/page/back';
import { forgetParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import { lessonPlaceSchema, type LessonPlace } from '../model/lesson.ts';
import { logFormat } from '../model/log-format.ts';
import type { LogOf, PuzzleTypes } from '../model/puzzle-types.ts';
import type { StageStatus } from '../model/stage.ts';
import type { Study } from './features.ts';
import type { Puzzle } from './puzzle.ts';
import type { ReviewPlace } from './review/review.ts';
import { placeKey } from './screen/address.ts';

interface Openers<T extends PuzzleTypes> {
  school: { enter: (id: string, place: LessonPlace) => unknown };
  review: (log: LogOf<T>, place: ReviewPlace) => unknown;
  /** `data` is what the drill gave to `enterLesson`. */
  drill?: (data: unknown, place: LessonPlace) => unknown;
  /** The help that is open in the current game. It is restored only to the same game. */
  help?: { save: () => unknown; restore: (data: unknown) => unknown };
}

const modeSchema = v.variant('name', [
  v.object({ name: v.picklist(['lesson', 'drill']), data: v.unknown(), place: lessonPlaceSchema }),
  v.object({
    name: v.literal('review'),
    log: v.unknown(),
    /** What a file adds to its log, such as its name. */
    extras: v.looseObject({}),
    position: Count,
  }),
]);

const format = {
  version: 1,
  schema: v.object({
    address: v.string(),
    game: v.string(),
    help: v.optional(v.unknown()),
    modes: v.array(v.unknown()),
  }),
};

/**
 * Keeps one history entry for each mode, or for each that is `awaited` after a reload and so
 * has one already. Once all modes are left, the address no longer opens one. Under minimal
 * controls its `mode` stays, because the owner's attributes always hold.
 */
function leaveOnBack(
  { mode, bookmarks, back }: StageStatus,
  awaited: ReadonlySignal<number>,
  isMinimal: boolean,
): void {
  const releases: (() => void)[] = [];
  const open = (): number => bookmarks.value.length + Number(mode.value.name !== 'play');
  computed(() => Math.max(open(), awaited.value)).subscribe((depth) => {
    if (depth === 0 && releases.length > 0) {
      forgetParameter('replay');
      if (!isMinimal && parameter('mode')?.toLowerCase() !== 'daily') forgetParameter('mode');
    }
    releases.splice(depth).forEach((release) => release());
    while (releases.length < depth) releases.push(closeOnBack(back));
  });
}

export function createResume<T extends PuzzleTypes>(
  {
    stage, currentGame, rules, page,
  }: Puzzle<T>,
  openers: Openers<T>,
): Study['resume'] {
  const key = placeKey(page.store);
  const awaited = signal(0);

  function save(): void {
    const modes = [...stage.bookmarks.peek(), stage.mode.peek().bookmark?.()]
      .flatMap((bookmark) => (bookmark ? [bookmark.saved()] : []));
    const help = openers.help?.save();
    try {
      sessionStorage.removeItem(key);
      if (modes.length === 0 && help === undefined) return;
      sessionStorage.setItem(key, JSON.stringify(serialize(format, {
        address: window.location.href, game: currentGame.id.peek(), help, modes,
      })));
    } catch {
      // Storage is blocked or full, so a reload shows the current game.
    }
  }

  function open(saved: unknown): unknown {
    const { success, output: mode } = v.safeParse(modeSchema, saved);
    if (!success) return undefined;
    if (mode.name === 'review') {
      const log = parseStored(logFormat(rules), mode.log);
      return log.status === 'ok'
        && openers.review({ ...mode.extras, ...log.value }, { position: mode.position });
    }
    return mode.name === 'drill'
      ? openers.drill?.(mode.data, mode.place)
      : openers.school.enter(String(mode.data), mode.place);
  }

  leaveOnBack(stage, awaited, page.isMinimal);
  // A phone may discard a hidden tab with no `pagehide`.
  window.addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);

  return async () => {
    const stored = parseStored(format, parseJson(sessionStorage.getItem(key) ?? ''));
    if (stored.status !== 'ok' || stored.value.address !== window.location.href) return false;
    const { game, help, modes } = stored.value;
    awaited.value = modes.length;
    if (help !== undefined && game === currentGame.id.peek()) await openers.help?.restore(help);
    await modes.reduce<Promise<unknown>>(
      (below, mode) => below.then(() => open(mode)),
      Promise.resolve(),
    );
    awaited.value = 0;
    return stage.mode.peek().name !== 'play';
  };
}
