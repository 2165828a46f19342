// How to play: three rules, each beside a small sample field, and this device's controls.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html, nothing } from 'lit-html';
import { moreText } from '../../text/index.ts';

/** Three rows of three: `F` is a flag, and `+` a cell that is proved safe. */
const SAMPLES = { numbers: 'F10 221 1F1', chord: '+F1 +11 +++', logic: 'F+F 121 000' };
const COVERS: Partial<Record<string, string>> = { '+': 'covered', F: 'flag' };

const sample = (picture: string): unknown => html`<div class="sample" aria-hidden="true">${
  Array.from(picture.replaceAll(' ', ''), (sign) => html`
    <div data-cell=${COVERS[sign] ?? sign} data-mark=${sign === '+' ? 'safe' : nothing}>${Number(sign) || nothing}</div>`)
}</div>`;

function body(): unknown {
  const words = moreText.value.dialogs;
  const keys: Record<keyof typeof words.keys, string[]> = {
    move: ['←', '↑', '→', '↓', 'Home', 'End'],
    open: ['Enter', words.space],
    flag: ['F', 'Shift+Enter'],
    hint: ['H'],
    odds: ['O'],
    pause: ['P'],
    zoom: ['+', '−'],
    newGame: ['N', 'F2'],
  };
  const gestures = (input: keyof typeof words.gestures): unknown => html`
    <h3>${words[input]}</h3>
    <dl class="controls">${words.gestures[input].map(([action, how]) => html`<dt>${action}</dt><dd>${how}</dd>`)}</dl>`;
  return html`
    ${(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((rule) => html`
      <div class="rule">${sample(SAMPLES[rule])}<p>${words.rules[rule]}</p></div>`)}
    ${window.matchMedia('(any-pointer: coarse)').matches ? gestures('touch') : nothing}
    ${window.matchMedia('(pointer: coarse)').matches ? nothing : html`
      ${gestures('mouse')}
      <h3>${words.keyboard}</h3>
      <dl class="controls">${(Object.keys(keys) as (keyof typeof keys)[]).map((action) => html`
        <dt>${words.keys[action]}</dt><dd>${keys[action].map((key) => html`<kbd>${key}</kbd> `)}</dd>`)}
      </dl>`}
    <small>${words.terms}</small>`;
}

export function openHelp(): void {
  openDialog({ title: () => puzzleText.value.help, look: 'broad', body });
}
