// The tray of a talk, with its text field and phrases to tap, and the words that he has heard.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { computed, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { LONGEST_PHRASE } from '../../rules/talk/phrase.ts';
import { isAmong, TROUBLES, type Topic } from '../../rules/talk/topics.ts';
import type { PetGame } from '../../state/game.ts';
import { createTalk } from '../../state/talk.ts';
import { locale, nameOf } from '../../text/index.ts';
import { script, talkText, worded } from '../../text/talk.ts';
import type { Reaction, Scene } from '../room/scene.ts';
import { tell } from '../screen/bubble.ts';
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

function actOut(scene: Scene, topic: Topic, speaks: boolean): void {
  if (topic === 'song') scene.pig.perform('sing', VERSE);
  else if (topic === 'oink') scene.pig.perform('oinking', OINKING);
  else if (isAmong(['harm', ...TROUBLES], topic)) scene.react('hug');
  else scene.react(TRICKS[topic] ?? (speaks ? 'speak' : 'heard'));
}

/** A question stays until it is answered, or for as long as he would wait in silence. */
const QUESTION_STAYS_MS = 30_000;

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
    onReply(reply, { repeats, asks }) {
      const pet = game.pet.peek();
      tell(() => worded(reply, pet), {
        stayMs: asks ? QUESTION_STAYS_MS : 0,
        onPart: (index) => actOut(scene, reply.topic, repeats || index > 0),
      });
    },
  });
  const deaf = computed(() => game.ownTalk.value && game.speechFailure.value !== undefined);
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

  talk.open.subscribe((open) => {
    main.toggleAttribute('data-talking', open);
    // The keyboard must not lose its place when the tray goes.
    if (open || !tray.contains(document.activeElement) || !document.hasFocus()) return;
    queueMicrotask(() => main.querySelector<HTMLElement>('.button.second')?.focus({ preventScroll: true }));
  });
  mount(tray, () => {
    if (!talk.open.value) return nothing;
    const words = talkText.value;
    const microphone = talk.microphone.value;
    field.setAttribute('aria-label', words.field);
    field.placeholder = words.placeholder;
    return html`
      <div class="panel talk" data-microphone=${microphone}>
        <div class="row">${field}${iconButton({ icon: 'send', label: words.send, onClick: submit })}</div>
        <div class="phrases" role="group" aria-label=${words.phrases}>
          ${talk.suggestions.value.map((label) => button({ label, onClick: () => talk.say(label) }))}
        </div>
        <small role="status">${talk.vendorNotice.value && !deaf.value ? words.vendor : words.microphone[microphone]}</small>
      </div>`;
  });
  // On a phone the keyboard would come up over the phrases to tap, so it waits to be asked for.
  deaf.subscribe((mustType) => {
    const hasKeys = !window.matchMedia('(pointer: coarse)').matches;
    if (mustType && hasKeys && document.hasFocus()) queueMicrotask(() => field.focus());
  });
  mount(clearing, () => {
    const heard = talk.heard.value;
    return heard?.text && talk.open.value ? html`
      <p class="panel heard"><small>${name.value} ${talkText.value[heard.finished ? 'heard' : 'hearing']}</small>
        <q>${heard.text}</q></p>` : nothing;
  });
}
