import { toggle } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html } from 'lit-html';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

const OPTIONS = ['hover', 'animate', 'letters', 'precise'] as const;

export function showOptions({ settings }: App): void {
  openDialog({
    title: () => text.value.menu.options,
    body: () => OPTIONS.map((name) => toggle({
      label: dialogText.value.options[name][0],
      note: dialogText.value.options[name][1],
      on: settings.value[name],
      onChange: (on) => settings.set({ [name]: on }),
    })),
  });
}

export function showHelp(): void {
  openDialog({
    title: () => text.value.menu.help,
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
