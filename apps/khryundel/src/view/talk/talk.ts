// The screen of a talk: the tray with its text field, phrases to tap and question about the
// microphone; the words that he has heard; and the card with help for a child in danger.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { LONGEST_PHRASE } from '../../rules/talk/phrase.ts';
import { isAmong, TROUBLES, type Topic } from '../../rules/talk/topics.ts';
import type { PetGame } from '../../state/game.ts';
import type { Tone } from '../../state/speech.ts';
import { createTalk } from '../../state/talk.ts';
import { locale, nameOf } from '../../text/index.ts';
import { script, talkText, worded } from '../../text/talk.ts';
import type { Reaction, Scene } from '../room/scene.ts';
import { makeRoomForKeyboard } from './keyboard.ts';
import { OINKING, VERSE } from './performances.ts';
import './talk.css';

const TRICKS: Partial<Record<Topic, Reaction>> = {
  greeting: 'greet',
  farewell: 'greet',
  dance: 'perform',
  spin: 'spin',
  joke: 'laugh',
  laugh: 'laugh',
  toilet: 'laugh',
  hug: 'hug',
  love: 'hug',
  yes: 'nod',
  why: 'shrug',
  other: 'shrug',
  jump: 'joy',
  success: 'joy',
  happy: 'joy',
  scolding: 'hurt',
};

function actOut(scene: Scene, topic: Topic, tone: Tone, speaks: boolean): void {
  if (tone !== 'light') scene.react(tone === 'serious' && isAmong(TROUBLES, topic) ? 'hug' : 'speak');
  else if (topic === 'song') scene.pig.perform('sing', VERSE);
  else if (topic === 'oink') scene.pig.perform('oinking', OINKING);
  else scene.react(TRICKS[topic] ?? (speaks ? 'speak' : 'heard'));
}

const PHONE_NUMBER = /(\d[\d-]+\d)/;

function helpCard(help: string, onDismiss: () => void): TemplateResult {
  // Splitting by a group puts the numbers at the odd places.
  const words = help.split(PHONE_NUMBER)
    .map((piece, index) => (index % 2 ? html`<b class="phone-number">${piece}</b>` : piece));
  return html`
    <div class="bubble help-card">
      <p data-says>${words}</p>
      ${button({ label: talkText.value.dismissHelp, onClick: onDismiss })}
    </div>`;
}

function consentQuestion(onAnswer: (allowed: boolean) => void): TemplateResult {
  const { question, yes, no } = talkText.value.consent;
  return html`
    <div class="consent" role="group" aria-label=${question}>
      ${button({ label: yes, onClick: () => onAnswer(true) })}
      ${button({ label: no, onClick: () => onAnswer(false) })}
    </div>`;
}

interface Options {
  game: PetGame;
  scene: Scene;
  loudness: ReadonlySignal<number>;
  main: HTMLElement;
  /** The empty elements to fill. */
  tray: HTMLElement;
  clearing: HTMLElement;
}

export function showTalk({
  game, scene, loudness, main, tray, clearing,
}: Options): void {
  const talk = createTalk(game, {
    loudness,
    script,
    lang: locale,
    worded,
    onAnswer: (topic, { tone, speaks }) => actOut(scene, topic, tone, speaks),
  });
  const { speech, microphoneConsent } = game;
  const deaf = computed(() => game.ownTalk.value
    && (game.speechFailure.value !== undefined || microphoneConsent.allowed.value === false));
  const asksConsent = computed(() => talk.microphone.value === 'needs-consent' && !speech.showsHelp.value);
  const name = computed(() => nameOf(game.pet.value));

  // It outlives each talk, and so does a phrase that was half typed when the talk ended.
  const field = Object.assign(createElement('input', 'field'), {
    type: 'text', maxLength: LONGEST_PHRASE, autocomplete: 'off', enterKeyHint: 'send',
  });
  field.addEventListener('input', talk.murmur);
  function submit(): void {
    talk.say(field.value);
    field.value = '';
  }
  tray.addEventListener('keydown', (event) => {
    // Not a form: a sandboxed frame may not submit one.
    if (event.key === 'Enter' && event.target === field && !event.isComposing) {
      event.preventDefault();
      submit();
    }
    if (event.key === 'Escape') talk.close();
  });
  // The field keeps the focus, or the keyboard would go and move the button from under the finger.
  tray.addEventListener('mousedown', (event) => {
    if (event.target !== field && document.activeElement === field) event.preventDefault();
  });
  makeRoomForKeyboard(field, talk.open);

  /** Moves the focus to the talk button, if it is in a part that is about to be removed. */
  function keepFocus(part: Element | null): void {
    if (!part?.contains(document.activeElement) || !document.hasFocus()) return;
    queueMicrotask(() => main.querySelector<HTMLElement>('.button.second')?.focus({ preventScroll: true }));
  }
  function answerConsent(allowed: boolean): void {
    keepFocus(tray.querySelector('.consent'));
    microphoneConsent.set(allowed);
    talk.murmur();
  }
  function dismissHelp(): void {
    keepFocus(clearing);
    speech.dismiss();
  }
  talk.open.subscribe((open) => {
    main.toggleAttribute('data-talking', open);
    if (!open) keepFocus(tray);
  });
  effect(() => {
    main.toggleAttribute('data-asks-consent', asksConsent.value);
    main.toggleAttribute('data-help', speech.showsHelp.value);
  });
  mount(tray, () => {
    if (!talk.open.value) return nothing;
    const words = talkText.value;
    const microphone = talk.microphone.value;
    const status = words.microphone[microphone === 'needs-consent' ? 'off' : microphone];
    field.setAttribute('aria-label', words.field);
    field.placeholder = words.placeholder;
    return html`
      <div class="panel talk" data-microphone=${microphone}>
        <div class="row">${field}${iconButton({ icon: 'send', label: words.send, onClick: submit })}</div>
        <div class="phrases" role="group" aria-label=${words.phrases}>
          ${talk.suggestions.value.map((label) => button({ label, onClick: () => talk.say(label) }))}
        </div>
        <small role="status">${asksConsent.value ? words.consent.question : status}</small>
        ${asksConsent.value ? consentQuestion(answerConsent) : nothing}
      </div>`;
  });
  // On a phone the keyboard would come up over the phrases to tap, so it waits to be asked for.
  deaf.subscribe((mustType) => {
    const hasKeys = !window.matchMedia('(pointer: coarse)').matches;
    if (mustType && hasKeys && document.hasFocus()) queueMicrotask(() => field.focus());
  });
  mount(clearing, () => {
    const line = speech.line.value;
    if (line?.tone === 'help') return helpCard(line.text(), dismissHelp);
    const heard = talk.heard.value;
    return heard?.text && talk.open.value ? html`
      <p class="panel heard"><small>${name.value} ${talkText.value[heard.finished ? 'heard' : 'hearing']}</small>
        <q>${heard.text}</q></p>` : nothing;
  });
}
