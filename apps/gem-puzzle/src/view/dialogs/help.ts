import { puzzleText } from '@igroteka/puzzle-kit/text';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html } from 'lit-html';
import { moreText } from '../../text/index.ts';

export function openHelp(): void {
  openDialog({
    title: () => puzzleText.value.help,
    body: () => {
      const t = moreText.value.dialogs;
      return html`
        <p>${t.goal}</p>
        <ul>${t.tips.map((tip) => html`<li>${tip}</li>`)}</ul>
        <h3 class="keys">${t.keyboard}</h3>
        <dl class="keys">${t.keys.map(([keys, action]) => html`<dt><kbd>${keys}</kbd></dt><dd>${action}</dd>`)}</dl>`;
    },
  });
}
