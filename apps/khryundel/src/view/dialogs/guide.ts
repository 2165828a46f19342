// The two dialogs that explain him: how to play, and which of his senses work in this browser.
import { button } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon, type IconName } from '@igroteka/ui-kit/controls/icons';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { isFramed, openOwnTab } from '@igroteka/ui-kit/embed/host';
import { kitText } from '@igroteka/ui-kit/text';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { callStatus, requestCallPermission, sendMessage } from '../../senses/notifications.ts';
import { speechStatus, type SpeechStatus } from '../../senses/recognition.ts';
import { localVoice } from '../../senses/voice.ts';
import type { PetGame } from '../../state/game.ts';
import { locale, moreText, text } from '../../text/index.ts';
import type { SenseReport } from '../../text/ru/more.ts';
import { petMessage, type Calls } from '../calls.ts';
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
        ${window.matchMedia('(any-pointer: fine)').matches ? html`<p>${keys.map(([key, use]) => html`<kbd>${key}</kbd> ${use} `)}</p>` : nothing}`;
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

/** A phone freezes a hidden page within minutes, long before he has anything to call about. */
const isPhone = (): boolean => window.matchMedia('(hover: none) and (pointer: coarse)').matches;

/** When this device lets his notifications through. */
function reachOf({ hasBackgroundSync }: Calls) {
  if (hasBackgroundSync.value) return 'background';
  return isPhone() ? 'phone' : 'tab';
}

function callsState(calls: Calls) {
  if (isFramed()) return 'framed';
  return calls.permission.value === 'granted' ? reachOf(calls) : calls.permission.value;
}

/** Asks for the permission if it is still open, and sends a sample. */
async function testCalls(game: PetGame, calls: Calls): Promise<void> {
  const { say, dismiss } = game.speech;
  const words = () => moreText.value.bell;
  dismiss();
  if (callStatus() === 'default') say(() => words().reason);
  game.sense('prompt');
  calls.permission.value = await requestCallPermission();
  game.sense('phrase-pending');
  const pet = game.pet.peek();
  const sent = await sendMessage(petMessage(pet, words().sample, 'khryundel:sample'), pet.pace);
  say(() => (sent ? words().reach[reachOf(calls)] : words()[isPhone() ? 'cannot' : 'instead']));
}

/** The dialog closes, so that his answer can be seen. */
function callsControl(game: PetGame, calls: Calls, close: () => void): unknown {
  const status = calls.permission.value;
  if (isFramed()) return button({ label: kitText.value.ownTab, onClick: openOwnTab });
  return status === 'default' || status === 'granted' ? button({
    label: moreText.value.bell[status],
    onClick() {
      close();
      void testCalls(game, calls);
    },
  }) : nothing;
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
    title: () => moreText.value.panels.senses.title,
    look: 'broad',
    body(close) {
      const words = moreText.value.panels.senses;
      return html`
        <ul class="entries">
          ${voice(game, speech.value, hasVoice.value)}
          ${sense('bell', words.calls.title, words.calls[callsState(calls)], callsControl(game, calls, close))}
          ${sense('bolt', words.charger.title, words.charger[game.charger.value])}
          ${sense('bulb', words.light.title, words.light[game.light.value])}
        </ul>`;
    },
  });
}
