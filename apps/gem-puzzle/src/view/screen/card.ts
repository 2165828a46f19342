// What stands beside the board: the tools and the ways to ask for help, that help, or the win.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { unrankedNote } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, iconButton, segmented } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { text } from '../../text/index.ts';
import {
  askForHelp, isCompact, type App, type Features,
} from '../app.ts';

const choosePicture = ({ dialogs }: Features) => dialogs.use(({ showPictures }) => showPictures());

/** The finished picture, which also opens the choice of pictures. */
function preview({ gallery, features }: Pick<App, 'gallery' | 'features'>): unknown {
  const picture = gallery.shown.value;
  if (!picture) return nothing;
  const t = text.value;
  return html`
    <button type="button" class="preview" title=${t.choosePicture}
      @click=${() => choosePicture(features)}>
      <img src=${picture.address} alt=${t.choosePicture}>
      <span><b>${t.pictures[picture.name]}</b> <small>${t.preview}</small>${icon('right')}</span>
    </button>`;
}

function createTools(app: App): View {
  const { currentGame, gallery } = app;
  const canUndo = computed(() => Boolean(currentGame.state.value.undo));
  const canRedo = computed(() => Boolean(currentGame.state.value.redo));
  return () => html`
    <div class="row tools">
      ${iconButton({
        icon: 'undo', label: text.value.undo, disabled: !canUndo.value, onClick: () => currentGame.play('undo'),
      })}
      ${iconButton({
        icon: 'redo', label: text.value.redo, disabled: !canRedo.value, onClick: () => currentGame.play('redo'),
      })}
      ${segmented({
        label: text.value.tiles,
        options: [
          { value: false, label: text.value.numbers }, { value: true, label: text.value.picture },
        ],
        value: gallery.shown.value !== undefined,
        // Pressed again, «Картинка» offers another.
        onChange: (pictured) => {
          if (pictured && gallery.shown.peek()) void choosePicture(app.features);
          else gallery.show(pictured);
        },
      })}
      ${isCompact(app.page) ? preview(app) : nothing}
    </div>`;
}

const helpButtons = (app: App, isHinting: boolean): unknown => html`
  <div class="row fill help">
    ${button({
      icon: 'bulb', label: puzzleText.value.hint, look: isHinting ? 'hint' : '', onClick: () => askForHelp(app, 'hint'),
    })}
    ${button({ icon: 'wand', label: text.value.solve, onClick: () => askForHelp(app, 'solve') })}
  </div>`;

export function winMessage({ ms, moves }: Result): unknown {
  const t = text.value;
  return html`<em>${t.hooray}</em> ${t.solved(formatClock(ms))} <span>${t.countMoves(moves)}</span>`;
}

/** The message is shown even if the details have not loaded. */
function winCard({ currentGame, features }: Pick<App, 'currentGame' | 'features'>): unknown {
  const result = currentGame.result.value;
  return result && html`
    <section class="card win">
      <h2>${winMessage(result)}</h2>
      ${unrankedNote(currentGame)}
      ${features.play.value?.resultDetails()}
    </section>`;
}

export const cardName = ({ currentGame, features }: Pick<App, 'currentGame' | 'features'>) => (
  currentGame.phase.value === 'won' ? 'result' : features.play.value?.helpName()
);

export function createCard(app: App): View {
  const tools = createTools(app);
  return () => {
    const name = cardName(app);
    const play = app.features.play.value;
    const hasTools = name === undefined || name === 'hint';
    const hasSitting = name === undefined || name === 'result' || app.page.viewport.layout.value === 'wide';
    return html`
      ${hasSitting ? play?.speedPart('sitting') : nothing}
      ${hasTools && !isCompact(app.page) ? preview(app) : nothing}
      <div class="message" aria-live="polite">${name === 'result' ? winCard(app) : play?.hintLine()}</div>
      ${play?.helpCard(preview(app))}
      ${hasTools ? [tools(), helpButtons(app, name === 'hint')] : nothing}`;
  };
}
