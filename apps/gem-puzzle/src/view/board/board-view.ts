// Connects the board to the game on show: it draws each position, and passes on the moves.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { resumeButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, effect, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { restart } from '../../state/deals.ts';
import { text } from '../../text/index.ts';
import { slideMs, type App } from '../app.ts';
import { listenToPointer } from './pointer.ts';

const NO_TILES: readonly number[] = [];

/** Says what is special about this game. It lies on the board's frame, and so takes no room. */
function tagOf({ stage, page }: Pick<App, 'stage' | 'page'>): string {
  const { name, session } = stage.mode.value;
  const { daily, outOfRecords, review } = puzzleText.value;
  const hasLostRanking = name === 'play' && (session.unranked.value ?? 'given') !== 'given';
  const { deal, board } = session.state.value;
  return [
    name === 'review' && page.viewport.layout.value !== 'wide' && review,
    deal.daily && daily,
    name === 'play' && deal.later?.length && text.value.boardOf(board + 1, deal.later.length + 1),
    hasLostRanking && outOfRecords,
  ].filter(Boolean).join(' · ');
}

const pauseButtons = (app: App): unknown => html`
  <div class="table-buttons">
    ${resumeButton(app.stage)}
    ${app.page.isMinimal ? nothing : button({ label: text.value.restart, onClick: () => restart(app) })}
  </div>`;

export function createBoardView(app: App): View {
  const {
    stage, board, settings, gallery,
  } = app;
  const { play, dialogs } = app.features;
  const tiles = computed(() => stage.state.value.tiles);
  const tag = computed(() => tagOf(app));
  const hinted = computed(() => play.value?.hintedCell());
  const lookAlikes = computed(() => dialogs.value?.lookAlikes.value ?? NO_TILES);
  // Playback never lets one slide overlap the next, so that the eye can follow.
  const longestSlideMs = (): number => play.value?.playbackStepMs() ?? Infinity;

  effect(() => {
    const [shown, live] = [tiles.value, stage.live.value];
    untracked(() => board.show(shown, Math.min(slideMs(app), longestSlideMs()), live));
    board.mark(hinted.value);
  });
  effect(() => {
    // Lessons and drills speak of tiles by their numbers, and of layers by their colours.
    const isTask = ['lesson', 'drill'].includes(stage.mode.value.name);
    board.setLook({
      picture: isTask ? undefined : gallery.shown.value?.address,
      numbers: settings.value.numbers,
      lookAlikes: lookAlikes.value,
      scheme: isTask ? 'fringe' : settings.value.scheme,
    });
    board.setLabels(text.value);
  });
  listenToPointer(board, {
    push: (cell) => stage.play('slide', cell),
    isLive: () => stage.live.peek(),
    // In a frame, any other touch scrolls the host.
    swipes: !isFramed(),
    // A learner takes the mouse across the board to the tile that is marked.
    hovers: () => settings.value.hover && stage.mode.peek().name === 'play'
      && (play.value?.helpName() ?? 'hint') === 'hint',
    boardIndex: () => stage.state.peek().board,
  });

  return () => html`
    <div class="table ${stage.covered.value ? 'covered' : ''}" aria-busy=${gallery.isAwaited.value}>
      ${gallery.isAwaited.value ? html`<p class="table-wait waiting">${kitText.value.waiting}</p>` : nothing}
      ${board.element}${tag.value ? html`<small class="table-tag">${tag.value}</small>` : nothing}
      ${stage.covered.value ? pauseButtons(app) : nothing}
    </div>`;
}
