// The board on the page: the game on show, and what moves it.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { resumeButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { computed, effect, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { cellToMove, sizeOf } from '../../rules/board.ts';
import { text } from '../../text/index.ts';
import { taskOf, type App } from '../app.ts';
import { watchLookAlikes } from '../photo/look-alikes.ts';
import { listenToPointer } from './pointer.ts';

const SLIDE_MS = 140;

export const slideMs = ({ settings, page }: App): number => (
  settings.value.animate && !page.viewport.reducedMotion.value ? SLIDE_MS : 0
);

/** Says on the tray's rim what sets this game apart, so that it takes no room from the tiles. */
function tagOf({ stage, page }: App): string {
  const { name, session } = stage.mode.value;
  const { daily, outOfRecords, review } = puzzleText.value;
  const isSpoilt = name === 'play' && (session.unranked.value ?? 'given') !== 'given';
  const { deal, board } = session.state.value;
  return [
    name === 'review' && page.viewport.layout.value !== 'wide' && review,
    deal.daily && daily,
    name === 'play' && deal.later?.length && text.value.boardOf(board + 1, deal.later.length + 1),
    isSpoilt && outOfRecords,
  ].filter(Boolean).join(' · ');
}

export function createTable(app: App): View {
  const {
    stage, board, settings, gallery,
  } = app;
  const tiles = computed(() => stage.state.value.tiles);
  const tag = computed(() => tagOf(app));
  const lookAlikes = watchLookAlikes(gallery, computed(() => sizeOf(tiles.value)));
  const hinted = computed(() => {
    const state = app.coach.value?.coach.state.value;
    return state?.name === 'answered' && state.task === 'hint' ? cellToMove(tiles.value, state.left[0]) : undefined;
  });
  // Playback never lets one slide overlap the next, so that the eye can follow.
  const beatMs = (): number => (taskOf(app) === 'solve' && app.coach.value?.coach.stepMs.value) || Infinity;

  effect(() => {
    const [shown, live] = [tiles.value, stage.live.value];
    untracked(() => board.show(shown, Math.min(slideMs(app), beatMs()), live));
    board.mark(hinted.value);
  });
  effect(() => {
    // Lessons and drills speak of tiles by their numbers, and of layers by their colours.
    const isTask = ['lesson', 'drill'].includes(stage.mode.value.name);
    board.dress({
      picture: isTask ? undefined : gallery.shown.value?.address,
      numbers: settings.value.numbers,
      lookAlikes: lookAlikes.value,
      scheme: isTask ? 'fringe' : settings.value.scheme,
    });
    board.label(text.value);
  });
  listenToPointer(board, {
    push: (cell) => stage.play('slide', cell),
    isLive: () => stage.live.peek(),
    // In a frame, any other touch scrolls the host.
    swipes: !isFramed(),
    hovers: () => settings.value.hover && taskOf(app) !== 'solve',
  });

  return () => html`
    <div class="table ${stage.covered.value ? 'covered' : ''}">
      ${board.element}${tag.value ? html`<small class="table-tag">${tag.value}</small>` : nothing}
      ${resumeButton(stage, 'accent')}
    </div>`;
}
