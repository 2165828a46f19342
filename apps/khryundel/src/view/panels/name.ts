import { button } from '@igroteka/ui-kit/controls';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { html, type TemplateResult } from 'lit-html';
import { LONGEST_NAME, tidyName } from '../../rules/talk/names.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { panelText } from '../../text/panels.ts';

/** Gives the view of the name field. An empty name gives him back his own. */
export function nameEditor(game: PetGame): (done: () => void) => TemplateResult {
  const field = Object.assign(createElement('input', 'field'), {
    type: 'text', value: game.pet.peek().name, maxLength: LONGEST_NAME, autocomplete: 'off', enterKeyHint: 'done',
  });
  // On every change, so that closing the dialog in any way keeps what was typed.
  field.addEventListener('input', () => game.act({ type: 'name', name: tidyName(field.value) }));
  return (done) => {
    field.placeholder = text.value.name;
    field.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      done();
    };
    return html`
      <div class="row naming">
        <label><b>${panelText.value.life.name}</b>${field}</label>
        ${button({ label: panelText.value.life.named, onClick: done })}
      </div>`;
  };
}
