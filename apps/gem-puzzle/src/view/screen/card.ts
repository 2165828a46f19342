// What stands beside the board: the tools, and above them the help on show or the picture's goal.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { toolbar } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { text } from '../../text/index.ts';
import { askForHelp, type App } from '../app.ts';

type PictureParts = Pick<App, 'gallery' | 'features'>;

/** The first press turns the numbers into a picture. The next one offers others. */
function choosePicture({ gallery, features }: PictureParts): void {
  if (gallery.shown.peek()) void features.dialogs.use(({ showPictures }) => showPictures());
  else gallery.show(true);
}

/** The finished picture. */
function preview({ gallery }: PictureParts): unknown {
  const picture = gallery.shown.value;
  const t = text.value;
  return picture ? html`
    <div class="preview">
      <img src=${picture.address} alt="">
      <span><b>${t.pictures[picture.name]}</b> <small>${t.preview}</small></span>
    </div>` : nothing;
}

/** It shows the finished picture too, for a screen that has no room for the preview. */
function pictureTool(app: PictureParts): unknown {
  const picture = app.gallery.shown.value;
  return html`<button type="button" class="button" @click=${() => choosePicture(app)}
    >${picture ? html`<img class="icon" src=${picture.address} alt="">` : icon('picture')}<span>${text.value.picture}</span></button>`;
}

export function createTools(app: App): View {
  const { currentGame, features, page } = app;
  const canUndo = computed(() => Boolean(currentGame.state.value.undo));
  const phase = computed(() => currentGame.phase.value);
  return () => {
    const play = features.play.value;
    const isWide = page.viewport.layout.value === 'wide';
    // «Собрать» and «Научи меня» have buttons of their own, which need this room.
    if (!isWide && ![undefined, 'hint'].includes(play?.helpName())) return nothing;
    const disabled = phase.value === 'won';
    return html`
      ${toolbar(app.newGame, html`
        ${button({
          icon: 'undo', label: text.value.undo, disabled: !canUndo.value, onClick: () => currentGame.play('undo'),
        })}
        ${button({
          icon: 'bulb', label: puzzleText.value.hint, disabled, onClick: () => askForHelp(app, 'hint'),
        })}
        ${button({
          icon: 'wand', label: text.value.solve, disabled, onClick: () => askForHelp(app, 'solve'),
        })}
        ${pictureTool(app)}`)}
      ${isWide && phase.value !== 'ready' ? play?.speedPart('splits') : nothing}`;
  };
}

export const headline = ({ ms, moves }: Result): string => (
  text.value.solved(formatClock(ms), text.value.countMoves(moves))
);

export function createCard(app: App): View {
  const { currentGame } = app;
  const canRedo = computed(() => Boolean(currentGame.state.value.redo));
  return () => {
    const play = app.features.play.value;
    const isWide = app.page.viewport.layout.value === 'wide';
    const hasHelp = play?.helpName() !== undefined;
    const redo = canRedo.value && !hasHelp
      ? button({ icon: 'redo', label: text.value.redo, onClick: () => currentGame.play('redo') }) : undefined;
    const sitting = play?.speedPart('sitting');
    // A phone has room for one note above the strip.
    const notes = isWide ? [redo, sitting, preview(app)] : [redo ?? sitting ?? preview(app)];
    return html`
      <div class="message" aria-live="polite">${play?.hintLine()}</div>
      ${play?.helpCard()}
      ${isWide || !hasHelp ? notes : nothing}`;
  };
}
