// What stands beside the board: the tools and the ways to help, a playback, or the win.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button, iconButton, segmented } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { text } from '../../text/index.ts';
import { taskOf, type App } from '../app.ts';
import { askCoach, showPictures } from '../depth.ts';
import { isCompact } from './room.ts';
import { createWinCard } from './win.ts';

/** The goal, which also opens the choice of pictures. */
function preview(app: App): unknown {
  const picture = app.gallery.shown.value;
  if (!picture) return nothing;
  const t = text.value;
  return html`
    <button type="button" class="preview" title=${t.choosePicture}
      @click=${() => showPictures(app)}>
      <img src=${picture.address} alt=${t.choosePicture}>
      <span><b>${t.pictures[picture.name]}</b> <small>${t.preview}</small>${icon('right')}</span>
    </button>`;
}

function createTools(app: App): View {
  const { session, gallery } = app;
  const canUndo = computed(() => Boolean(session.state.value.undo));
  const canRedo = computed(() => Boolean(session.state.value.redo));
  return () => html`
    <div class="row tools">
      ${iconButton({
        icon: 'undo', label: text.value.undo, disabled: !canUndo.value, onClick: () => session.play('undo'),
      })}
      ${iconButton({
        icon: 'redo', label: text.value.redo, disabled: !canRedo.value, onClick: () => session.play('redo'),
      })}
      ${segmented({
        label: text.value.tiles,
        options: [
          { value: false, label: text.value.numbers }, { value: true, label: text.value.picture },
        ],
        value: gallery.shown.value !== undefined,
        // Pressed again, «Картинка» offers another.
        onChange: (pictured) => (
          pictured && gallery.shown.peek() ? showPictures(app) : gallery.show(pictured)
        ),
      })}
      ${isCompact(app) ? preview(app) : nothing}
    </div>`;
}

const helpButtons = (app: App): unknown => html`
  <div class="row fill help">
    ${button({
      icon: 'bulb', label: puzzleText.value.hint, look: taskOf(app) === 'hint' ? 'hint' : '', onClick: () => askCoach(app, 'hint'),
    })}
    ${button({ icon: 'wand', label: text.value.solve, onClick: () => askCoach(app, 'solve') })}
  </div>`;

export function cardName(app: App): 'result' | 'playback' | 'hint' | 'teach' | undefined {
  if (app.currentGame.phase.value === 'won') return 'result';
  if (app.teaching.value) return 'teach';
  const task = taskOf(app);
  return task === 'solve' ? 'playback' : task;
}

export function createCard(app: App): View {
  const winCard = createWinCard(app);
  const tools = createTools(app);
  return () => {
    const name = cardName(app);
    const hasTools = name === undefined || name === 'hint';
    return html`
      ${name === undefined || name === 'result' || app.page.viewport.layout.value === 'wide'
        ? app.speed.value?.sitting : nothing}
      ${hasTools && !isCompact(app) ? preview(app) : nothing}
      <div class="message" aria-live="polite">${name === 'result' ? winCard() : app.coach.value?.hint()}</div>
      ${name === 'playback' ? app.coach.value?.playback() : nothing}
      ${app.teaching.value?.card(preview(app))}
      ${hasTools ? [tools(), helpButtons(app)] : nothing}`;
  };
}
