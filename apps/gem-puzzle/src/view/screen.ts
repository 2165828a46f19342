// The first screen, around the board.
import {
  button, counter, iconButton, segmented, select, type Button,
} from '@igroteka/ui-kit/controls';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { createPuzzleScreen } from '@igroteka/puzzle-kit/ui/screen/layout';
import { kitText } from '@igroteka/ui-kit/text';
import { effect } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { SIZES } from '../rules/board.ts';
import { newGame, sizeIn } from '../state/session.ts';
import { text } from '../text/index.ts';
import { taskOf, type App } from './app.ts';
import { askForHelp } from './assist/ask.ts';
import { focusOn } from './focus.ts';
import { choosePicture, showRecords } from './menu.ts';
import { isCompact } from './room.ts';
import { createStage } from './stage.ts';
import { createWinCard } from './win.ts';
import './screen.css';

/** A list that kept the focus after a click would take the arrows meant for the tiles. */
let isListClicked = false;

function chooseSize({ session }: App, size: number): void {
  newGame(session, size);
  if (isListClicked) focusOn();
}

function status(app: App): unknown {
  const { session } = app;
  const t = text.value;
  const paused = session.paused.value;
  return html`
    ${counter({
      label: t.time, icon: 'clock', value: formatClock(session.seconds.value * 1000, 2), timer: true,
    })}
    ${counter({ label: t.moves, icon: 'moves', value: session.state.value.moves })}
    <div class="row" @pointerdown=${() => { isListClicked = true; }} @keydown=${() => { isListClicked = false; }}>
      ${select({
        label: t.size,
        options: SIZES.map((size) => ({ value: size, label: app.page.viewport.layout.value === 'wide' ? t.board(size) : `${size}×${size}` })),
        value: sizeIn(session),
        onChange: (size) => chooseSize(app, size),
      })}
      ${taskOf(app) === 'solve' && !paused ? nothing : iconButton({
        icon: 'pause',
        label: t.pause,
        pressed: paused,
        disabled: session.phase.value !== 'playing',
        onClick: () => session.pause(!paused),
      })}
    </div>`;
}

/** The goal, which also opens the choice of pictures. */
function preview(app: App): unknown {
  const picture = app.gallery.shown.value;
  if (!picture) return nothing;
  const t = text.value;
  return html`
    <button type="button" class="preview" title=${t.choosePicture}
      @click=${() => choosePicture(app)}>
      <img src=${picture.address} alt=${t.choosePicture}>
      <span><b>${t.pictures[picture.name]}</b> <small>${t.preview}</small>${icon('right')}</span>
    </button>`;
}

function tools(app: App): unknown {
  const { session, gallery } = app;
  const { undo, redo } = session.state.value;
  const won = session.phase.value === 'won';
  const t = text.value;
  return html`
    <div class="row tools">
      ${iconButton({
        icon: 'undo', label: t.undo, disabled: won || !undo, onClick: () => session.play('undo'),
      })}
      ${iconButton({
        icon: 'redo', label: t.redo, disabled: won || !redo, onClick: () => session.play('redo'),
      })}
      ${segmented({
        label: t.tiles,
        options: [{ value: false, label: t.numbers }, { value: true, label: t.picture }],
        value: gallery.shown.value !== undefined,
        onChange: (pictured) => gallery.show(pictured),
      })}
      ${isCompact(app) ? preview(app) : nothing}
    </div>`;
}

function helpButtons(app: App): Button[] {
  return [
    {
      icon: 'bulb',
      label: text.value.hint,
      look: taskOf(app) === 'hint' ? 'hint' : '',
      onClick: () => askForHelp(app, 'hint'),
    },
    { icon: 'wand', label: text.value.solve, onClick: () => askForHelp(app, 'solve') },
  ];
}

/** The two buttons stay the same elements during playback, so the keyboard keeps its place. */
function panel(app: App, winCard: () => unknown): unknown {
  const helper = app.helper.value;
  const solver = taskOf(app) === 'solve' ? helper : undefined;
  const won = app.session.phase.value === 'won';
  return html`
    ${isCompact(app) || solver || won ? nothing : preview(app)}
    <div class="message" aria-live="polite">${won ? winCard() : helper?.hint()}</div>
    ${solver ? solver.playback() : nothing}
    ${solver || won ? nothing : tools(app)}
    <div class="row fill help" ?hidden=${won}>${(solver?.playbackButtons() ?? helpButtons(app)).map(button)}</div>`;
}

export function createScreen(app: App): HTMLElement {
  const winCard = createWinCard(app);
  effect(() => {
    document.documentElement.toggleAttribute('data-compact', isCompact(app));
  });
  return createPuzzleScreen({
    status: () => status(app),
    board: createStage(app),
    card: () => panel(app, winCard),
    actions: () => html`
      ${button({
        icon: 'again', label: kitText.value.newGame, look: 'accent', onClick: () => newGame(app.session),
      })}
      ${button({ icon: 'cup', label: text.value.records, onClick: () => showRecords(app) })}`,
    ratio: () => 1,
  });
}
