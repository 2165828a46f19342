import { button } from '@igroteka/ui-kit/controls';
import { toggle } from '@igroteka/ui-kit/controls/toggle';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { isFramed, openOwnTab } from '@igroteka/ui-kit/embed/host';
import type { IconName } from '@igroteka/ui-kit/controls/icons';
import { kitText } from '@igroteka/ui-kit/text';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { localVoice } from '../../senses/echo.ts';
import { speechStatus, type SpeechStatus } from '../../senses/speech.ts';
import type { PetGame } from '../../state/game.ts';
import { locale, text } from '../../text/index.ts';
import type { Finding } from '../../text/finding.ts';
import { panelText } from '../../text/panels.ts';
import { permission, reach, ringBell } from '../screen/calls.ts';
import { entry } from './entry.ts';

const sense = (
  icon: IconName,
  title: string,
  [verdict, body]: Finding,
  control?: unknown,
): TemplateResult => entry({
  icon, title, body, control, badge: { label: panelText.value.verdicts[verdict], good: verdict === 'yes' },
});

function callsState() {
  if (isFramed()) return 'framed';
  return permission.value === 'granted' ? reach() : permission.value;
}

function callsControl(game: PetGame): TemplateResult | typeof nothing {
  const status = permission.value;
  if (isFramed()) return button({ label: kitText.value.ownTab, onClick: openOwnTab });
  return status === 'default' || status === 'granted'
    ? button({ label: text.value.bell[status], onClick: () => { void ringBell(game); } })
    : nothing;
}

function voice(game: PetGame, status: SpeechStatus | undefined, hasVoice: boolean): TemplateResult {
  const words = panelText.value.senses;
  const { allowed, set } = game.microphoneConsent;
  // Recognition on the device works without a yes, but not after a no.
  const on = allowed.value ?? status === 'device';
  const isSwitchedOff = !on && (status === 'device' || status === 'vendor');
  return sense('mic', words.voice.title, words.voice[isSwitchedOff ? 'off' : status ?? 'checking'], html`
    ${status === 'missing' ? nothing : toggle({
      label: words.microphone, note: words.microphoneNote, on, onChange: set,
    })}
    ${toggle({
      label: words.echo,
      note: hasVoice ? undefined : words.noVoice,
      on: game.choices.value.echo,
      onChange: (echo) => game.choices.set({ echo }),
    })}`);
}

export function openSenses(game: PetGame): void {
  const speech = signal<SpeechStatus>();
  const hasVoice = signal(localVoice(locale.peek()) !== undefined);
  void speechStatus(locale.peek()).then((status) => {
    speech.value = game.speechFailure.peek() ?? status;
    hasVoice.value = localVoice(locale.peek()) !== undefined;
  });
  openDialog({
    title: () => text.value.menu.senses,
    look: 'broad',
    body() {
      const words = panelText.value.senses;
      return html`
        <ul class="entries">
          ${sense('bolt', words.charger.title, words.charger[game.charger.value])}
          ${sense('bulb', words.light.title, words.light[game.light.value])}
          ${voice(game, speech.value, hasVoice.value)}
          ${sense('bell', words.calls.title, words.calls[callsState()], callsControl(game))}
        </ul>`;
    },
  });
}
