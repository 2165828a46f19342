// The tray of a talk, with its text field, and the words that he has heard.
import { iconButton } from '@igroteka/ui-kit/controls';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { LONGEST_PHRASE, topicOf, type Topic } from '../../rules/topics.ts';
import type { PetGame } from '../../state/game.ts';
import { createTalk } from '../../state/talk.ts';
import { locale } from '../../text/index.ts';
import { replyTo, talkText } from '../../text/talk.ts';
import { say } from '../screen/bubble.ts';
import type { Reaction, Scene } from '../room/scene.ts';
import './talk.css';

const TRICKS: Partial<Record<Topic, Reaction>> = {
  greeting: 'greet', farewell: 'greet', dance: 'perform', jump: 'joy', scolding: 'hurt',
};

interface Options {
  game: PetGame;
  scene: Scene;
  loudness: ReadonlySignal<number>;
  /** The empty elements to fill. */
  tray: HTMLElement;
  clearing: HTMLElement;
}

export function showTalk({
  game, scene, loudness, tray, clearing,
}: Options): void {
  let phrases = 0;
  const talk = createTalk(game, {
    loudness,
    lang: locale,
    onPhrase(phrase, repeats) {
      const [topic, pet, turn] = [topicOf(phrase), game.pet.peek(), phrases];
      phrases += 1;
      say(() => replyTo(topic, pet, turn));
      scene.react(TRICKS[topic] ?? (repeats ? 'speak' : 'heard'));
    },
  });
  const listening = computed(() => game.pet.value.activity === 'listening');
  const deaf = computed(() => game.ownTalk.value && game.speechFailure.value !== undefined);

  // It outlives each talk, and so does a phrase that was half typed when the talk ended.
  const field = Object.assign(createElement('input', 'field'), {
    type: 'text', maxLength: LONGEST_PHRASE, autocomplete: 'off', enterKeyHint: 'send',
  });
  field.addEventListener('input', () => game.sense('murmur'));
  function submit(): void {
    talk.say(field.value);
    field.value = '';
  }
  // Not a form: a sandboxed frame may not submit one.
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing) {
      event.preventDefault();
      submit();
    }
    if (event.key === 'Escape') game.act('talk');
  });

  // The keyboard must not lose its place when the tray goes.
  listening.subscribe((open) => {
    if (open || !tray.contains(document.activeElement) || !document.hasFocus()) return;
    document.querySelector<HTMLElement>('.button.second')?.focus({ preventScroll: true });
  });
  mount(tray, () => {
    if (!listening.value) return nothing;
    const words = talkText.value;
    const microphone = talk.microphone.value;
    field.setAttribute('aria-label', words.field);
    field.placeholder = words.placeholder;
    return html`
      <div class="panel talk" data-microphone=${microphone}>
        <div class="row">${field}${iconButton({ icon: 'send', label: words.send, onClick: submit })}</div>
        <small role="status">${talk.vendorNotice.value && !deaf.value ? words.vendor : words.microphone[microphone]}</small>
      </div>`;
  });
  deaf.subscribe((mustType) => {
    if (mustType && document.hasFocus()) queueMicrotask(() => field.focus());
  });
  mount(clearing, () => {
    const heard = talk.heard.value;
    return heard?.text ? html`
      <p class="panel heard"><small>${talkText.value[heard.finished ? 'heard' : 'hearing']}</small>
        <q>${heard.text}</q></p>` : nothing;
  });
}
