import { toggle } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

const OPTIONS = ['hover', 'animate', 'letters', 'precise'] as const;

export function openSettings({ settings }: App): void {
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
