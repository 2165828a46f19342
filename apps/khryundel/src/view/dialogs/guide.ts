// The two dialogs that explain him: how to play, and which of his senses work in this browser.
import { button } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon, type IconName } from '@igroteka/ui-kit/controls/icons';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { isFramed, openOwnTab } from '@igroteka/ui-kit/embed/host';
import { kitText } from '@igroteka/ui-kit/text';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { speechStatus, type SpeechStatus } from '../../senses/recognition.ts';
import { localVoice } from '../../senses/voice.ts';
import type { PetGame } from '../../state/game.ts';
import { locale, moreText, text } from '../../text/index.ts';
import type { SenseReport } from '../../text/ru/more.ts';
import type { Calls } from '../calls.ts';
import './dialogs.css';

export interface GuideEntry {
  icon: IconName;
  title: string;
  body: string;
  /** A word or two beside the title. */
  badge?: { label: string; good: boolean };
  control?: unknown;
}

/** One row of a dialog's list. */
const entry = ({
  icon: name, title, body, badge, control,
}: GuideEntry): TemplateResult => html`
  <li>
    ${icon(name)}
    <h3>${title}</h3>
    ${badge ? html`<span class="badge" ?data-good=${badge.good}>${badge.label}</span>` : nothing}
    <p>${body}</p>
    ${control ?? nothing}
  </li>`;

const ICONS = ['apple', 'hand', 'mic', 'moon', 'clock', 'bolt'] as const;

export function openHelp(): void {
  openDialog({
    title: () => text.value.menu.help,
    look: 'broad',
    body() {
      const { goal, rules, keys } = moreText.value.panels.help;
      return html`
        <p>${goal}</p>
        <ul class="entries">${rules.map(([title, body], index) => entry({ icon: ICONS[index], title, body }))}</ul>
        <p>${keys.map(([key, use]) => html`<kbd>${key}</kbd> ${use} `)}</p>`;
    },
  });
}

const sense = (
  name: IconName,
  title: string,
  [verdict, body]: SenseReport,
  control?: unknown,
): TemplateResult => entry({
  icon: name, title, body, control, badge: { label: moreText.value.panels.verdicts[verdict], good: verdict === 'yes' },
});

function callsState({ permission, reach }: Calls) {
  if (isFramed()) return 'framed';
  return permission.value === 'granted' ? reach() : permission.value;
}

function callsControl({ permission, test }: Calls): TemplateResult | typeof nothing {
  const status = permission.value;
  if (isFramed()) return button({ label: kitText.value.ownTab, onClick: openOwnTab });
  return status === 'default' || status === 'granted'
    ? button({ label: text.value.bell[status], onClick: test })
    : nothing;
}

function voice(game: PetGame, status: SpeechStatus | undefined, hasVoice: boolean): TemplateResult {
  const words = moreText.value.panels.senses;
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

export function openSenses(game: PetGame, calls: Calls): void {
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
      const words = moreText.value.panels.senses;
      return html`
        <ul class="entries">
          ${sense('bolt', words.charger.title, words.charger[game.charger.value])}
          ${sense('bulb', words.light.title, words.light[game.light.value])}
          ${voice(game, speech.value, hasVoice.value)}
          ${sense('bell', words.calls.title, words.calls[callsState(calls)], callsControl(calls))}
        </ul>`;
    },
  });
}
