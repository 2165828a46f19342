// What is said beside the board: the coach's pages, the result, or a first tip.
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

export function cardName({ session, coach, outcome }: App): 'hint' | 'result' | 'note' | undefined {
  const topic = coach.value?.coach.topic.value.name ?? 'none';
  if (session.paused.value) return undefined;
  if (topic !== 'none') return topic === 'thinking' ? 'note' : 'hint';
  if (session.result.value && outcome.value) return 'result';
  return (coach.value?.odds.state.value.name ?? 'off') === 'off' ? undefined : 'note';
}

export function tip({ session }: App): unknown {
  const { deal, phase } = session.state.value;
  const { tips } = text.value;
  const reminder = window.matchMedia('(pointer: coarse)').matches ? tips.touch : tips.mouse;
  const usual = deal.mode === 'tricky' ? tips.tricky : reminder;
  const first = deal.start === undefined ? usual : tips.start;
  return html`<small class="tip">${phase === 'ready' ? first : reminder}</small>`;
}

export function card(app: App): unknown {
  switch (cardName(app)) {
    case 'hint': return app.coach.value?.card();
    case 'note': return app.coach.value?.note();
    case 'result': return app.outcome.value?.card();
    case undefined: return html`${tip(app)}${app.speed.value?.sitting()}`;
  }
}
