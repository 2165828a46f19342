import { puzzleText } from '@igroteka/puzzle-kit/text';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html } from 'lit-html';
import { dialogText } from '../../text/dialogs.ts';

export function openHelp(): void {
  openDialog({
    title: () => puzzleText.value.help,
    body: () => {
      const t = dialogText.value;
      return html`
        <p>${t.goal}</p>
        <ul>${t.tips.map((tip) => html`<li>${tip}</li>`)}</ul>
        <h3>${t.keyboard}</h3>
        <ul>${t.keys.map(([keys, action]) => html`<li><kbd>${keys}</kbd> ${action}</li>`)}</ul>`;
    },
  });
}
