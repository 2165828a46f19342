// The screen of a talk: the tray with its text field, phrases to tap and question about the
// microphone; the words that he has heard; and the card with help for a child in danger.
import { whenIdle } from '@igroteka/game-core/scheduling';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { closeOnBack } from '@igroteka/ui-kit/page/back';
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import type { GameName } from '../../rules/pet.ts';
import { PATTERNS } from '../../rules/talk/conversation.ts';
import { LONGEST_READ } from '../../rules/talk/phrase.ts';
import { isAmong, TROUBLES, type TalkTopic } from '../../rules/talk/topics.ts';
import type { PetGame } from '../../state/game.ts';
import type { Tone, Voice } from '../../state/speech.ts';
import { createTalk } from '../../state/talk.ts';
import { locale, nameOf } from '../../text/index.ts';
import { script, talkText, worded } from '../../text/talk.ts';
import { picture } from '../pig/shapes.ts';
import type { ReactionMotion, Scene } from '../room/scene.ts';
import { OINKING, VERSE } from './performances.ts';
import { isRiddle, pictureOf } from './pictures.ts';
import './talk.css';

/** Less than this cannot hold him and the whole screen's controls. */
const CRAMPED_PX = { upright: 480, sideways: 280 };

/**
 * A phone's keyboard covers the page without resizing it. While it is up, the styles fit him, his
 * words and the field into the part that is left.
 */
export function fitAboveKeyboard(field: HTMLElement, shown: ReadonlySignal<boolean>): void {
  const { visualViewport: visible } = window;
  if (!visible || isFramed()) return;
  const root = document.documentElement;
  const fit = (): void => {
    const least = CRAMPED_PX[root.dataset.layout === 'stack' ? 'upright' : 'sideways'];
    // A page that is pinched larger has a small visual viewport too.
    const cramped = visible.height * visible.scale < least;
    root.toggleAttribute('data-keyboard', cramped && shown.peek() && document.activeElement === field);
    root.style.setProperty('--visible-top', `${visible.offsetTop}px`);
    root.style.setProperty('--visible-height', `${visible.height * visible.scale}px`);
  };
  for (const type of ['resize', 'scroll']) visible.addEventListener(type, fit);
  for (const type of ['focus', 'blur']) field.addEventListener(type, fit);
  // Measuring forces a layout, so wait until the field is first used.
  field.addEventListener('focus', () => shown.subscribe(fit), { once: true });
}

const TRICKS: Partial<Record<TalkTopic, ReactionMotion>> = {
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
  record: 'joy',
  wear: 'spin',
  errand: 'shrug',
  confused: 'shrug',
  happy: 'joy',
  scolding: 'hurt',
};

function actOut(scene: Scene, topic: TalkTopic, tone: Tone, speaks: boolean): void {
  if (tone !== 'light') scene.react(tone === 'serious' && isAmong(TROUBLES, topic) ? 'hug' : 'speak');
  else if (topic === 'song') scene.pig.perform('sing', VERSE);
  else if (topic === 'oink') scene.pig.perform('oinking', OINKING);
  else scene.react(TRICKS[topic] ?? (speaks ? 'speak' : 'heard'));
}

/** The warm-up would make his greeting stutter, so it waits this long, or until a talk begins. */
const GREETING_MS = 2500;
const WARM_UP_SLICE_MS = 5;
const PHONE_NUMBER = /(\d[\d-]+\d)/;

function helpCard(help: string, voice: Voice | undefined, onDismiss: () => void): TemplateResult {
  // Splitting by a group puts the numbers at the odd places.
  const words = help.split(PHONE_NUMBER)
    .map((piece, index) => (index % 2 ? html`<b class="phone-number">${piece}</b>` : piece));
  return html`
    <div class="bubble help-card">
      <p data-says>${words}</p>
      <div class="row">
        ${voice?.canSpeak() ? iconButton({ icon: 'sound', label: talkText.value.sayHelp, onClick: voice.sayLine }) : nothing}
        ${button({ label: talkText.value.dismissHelp, icon: 'check', onClick: onDismiss })}
      </div>
    </div>`;
}

function consentQuestion(onAnswer: (allowed: boolean) => void): TemplateResult {
  const { question, yes, no } = talkText.value.consent;
  return html`
    <div class="consent" role="group" aria-label=${question}>
      ${button({ label: yes, icon: 'mic', onClick: () => onAnswer(true) })}
      ${button({ label: no, icon: 'close', onClick: () => onAnswer(false) })}
    </div>`;
}

const phraseButton = (label: string, isLit: boolean, onClick: () => void): TemplateResult => html`
  <button type="button" class="button" ?data-lit=${isLit} @click=${onClick}
  >${unsafeHTML(picture(pictureOf(label, script.value) ?? ''))}<span>${label}</span></button>`;

/** The screen's elements that the talk marks or fills. */
export interface TalkPlaces {
  main: HTMLElement;
  tray: HTMLElement;
  clearing: HTMLElement;
}

/** Compiles the patterns, a few at a time, so that the first phrase is answered at once. */
function warmUp(sample: string, from = 0): void {
  void whenIdle().then(() => {
    const end = performance.now() + WARM_UP_SLICE_MS;
    let next = from;
    for (; next < PATTERNS.length && (next === from || performance.now() < end); next += 1) {
      // An engine interprets a pattern once, and compiles it to machine code the second time.
      sample.search(PATTERNS[next]());
      sample.search(PATTERNS[next]());
    }
    if (next < PATTERNS.length) warmUp(sample, next);
  });
}

export function showTalk(
  game: PetGame,
  scene: Scene,
  { main, tray, clearing }: TalkPlaces,
  startGame: (name: GameName) => void,
): { close: () => void } {
  void new Promise<void>((resolve) => {
    setTimeout(resolve, GREETING_MS);
    game.ownTalk.subscribe((isTalking) => isTalking && resolve());
  }).then(() => warmUp(talkText.peek().send.toLowerCase()));
  const talk = createTalk(game, {
    script,
    lang: locale,
    worded,
    startGame,
    onAnswer: (topic, { tone, speaks }) => actOut(scene, topic, tone, speaks),
  });
  const { speech, microphoneConsent } = game;
  const deaf = computed(() => game.ownTalk.value
    && (game.speechFailure.value !== undefined || microphoneConsent.allowed.value === false));
  const asksConsent = computed(() => talk.microphone.value === 'needs-consent' && !speech.showsHelp.value);
  const name = computed(() => nameOf(game.pet.value));

  // It outlives each talk, and so does a phrase that was half typed when the talk ended.
  const field = Object.assign(createElement('input', 'field'), {
    type: 'text', maxLength: LONGEST_READ, autocomplete: 'off', enterKeyHint: 'send',
  });
  field.addEventListener('input', talk.noteTyping);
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
  fitAboveKeyboard(field, talk.open);

  /** Moves the focus to the talk button, if it is in a part that is about to be removed. */
  function keepFocus(part: Element | null): void {
    if (!part?.contains(document.activeElement) || !document.hasFocus()) return;
    queueMicrotask(() => main.querySelector<HTMLElement>('.button.second')?.focus({ preventScroll: true }));
  }
  function answerConsent(allowed: boolean): void {
    keepFocus(tray.querySelector('.consent'));
    speech.voice.peek()?.stop();
    microphoneConsent.set(allowed);
    talk.noteTyping();
  }
  function dismissHelp(): void {
    keepFocus(tray.querySelector('.help-card'));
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
  effect(() => {
    if (!talk.open.value) return undefined;
    // The talk ends a moment later, and its history entry must go at once.
    const release = closeOnBack(() => {
      release();
      talk.close();
    });
    return release;
  });
  // After his line, he reads out what else a child must choose from.
  speech.line.subscribe((line) => queueMicrotask(() => {
    const options = talk.suggestions.peek();
    const asksRiddle = line?.isAnswer && isRiddle(options, script.peek());
    if (asksRiddle && line === speech.line.peek()) speech.voice.peek()?.readOut(options);
  }));
  let hasReadQuestion = false;
  asksConsent.subscribe((asks) => {
    if (asks && !hasReadQuestion) speech.voice.peek()?.readOut([talkText.peek().consent.question]);
    hasReadQuestion ||= asks;
  });
  function panel(): TemplateResult {
    const words = talkText.value;
    const microphone = talk.microphone.value;
    const status = words.microphone[microphone === 'needs-consent' ? 'off' : microphone];
    field.setAttribute('aria-label', words.field);
    field.placeholder = words.placeholder;
    return html`
      <div class="panel talk" data-microphone=${microphone}>
        <div class="row">${field}${iconButton({ icon: 'send', label: words.send, onClick: submit })}</div>
        <div class="phrases" role="group" aria-label=${words.phrases}>
          ${talk.suggestions.value.map((label) => phraseButton(label, label === speech.voice.value?.reading.value, () => talk.say(label)))}
        </div>
        <small role="status">${asksConsent.value ? words.consent.question : status}</small>
        ${asksConsent.value ? consentQuestion(answerConsent) : nothing}
      </div>`;
  }
  mount(tray, () => {
    const line = speech.line.value;
    return html`${line?.tone === 'help' ? helpCard(line.text(), speech.voice.value, dismissHelp) : nothing}${talk.open.value ? panel() : nothing}`;
  });
  // In a small window the page scrolls, and help must not open out of sight.
  speech.showsHelp.subscribe((isShown) => queueMicrotask(() => {
    if (isShown && !isFramed()) tray.querySelector('.help-card')?.scrollIntoView({ block: 'nearest' });
  }));
  // On a phone the keyboard would come up over the phrases to tap, so it waits to be asked for.
  deaf.subscribe((mustType) => {
    const hasKeys = !window.matchMedia('(pointer: coarse)').matches;
    if (mustType && hasKeys && document.hasFocus()) queueMicrotask(() => field.focus());
  });
  mount(clearing, () => {
    // What a child in danger has said is not left on screen for someone else to read.
    const heard = speech.subdued.value ? undefined : talk.heard.value;
    return heard?.text && talk.open.value ? html`
      <p class="panel heard"><small>${name.value} ${talkText.value[heard.finished ? 'heard' : 'hearing']}</small>
        <q>${heard.text}</q></p>` : nothing;
  });
  return { close: talk.close };
}
