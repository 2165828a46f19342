import { html, nothing, type TemplateResult } from 'lit-html';
import { icon, type IconName } from './icons.ts';
import { styles } from './mount.ts';

export interface Button {
  label: string;
  onClick: (event: MouseEvent) => unknown;
  icon?: IconName;
  /** Classes: `accent`, `hint`, `big`, `quiet`, or the game's own. */
  look?: string;
  /** It stays focusable, so that the keyboard never loses its place. */
  disabled?: boolean;
  pressed?: boolean;
}

function anyButton(options: Button, iconOnly: boolean): TemplateResult {
  const { label, disabled, look = '' } = options;
  const name = iconOnly ? label : nothing;
  return html`<button type="button" class="button ${iconOnly ? 'square' : ''} ${look}"
    aria-label=${name} title=${name} aria-pressed=${options.pressed ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing} @click=${disabled ? nothing : options.onClick}
  >${options.icon ? icon(options.icon) : nothing}${iconOnly ? nothing : html`<span>${label}</span>`}</button>`;
}

export const button = (options: Button): TemplateResult => anyButton(options, false);

export const iconButton = (options: Button & { icon: IconName }): TemplateResult => (
  anyButton(options, true)
);

export interface Choice<Value> {
  /** The name of the whole control, for assistive technology. */
  label: string;
  options: readonly { value: Value; label: string; icon?: IconName }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  look?: string;
}

/** A few options side by side. */
export const segmented = <Value>({
  label, options, value, onChange, look = '',
}: Choice<Value>): TemplateResult => html`
  <div class="segmented ${look}" role="group" aria-label=${label}>${options.map((option) => html`
    <button type="button" aria-pressed=${option.value === value} @click=${() => onChange(option.value)}
    >${option.icon ? icon(option.icon) : nothing}<span>${option.label}</span></button>`)}
  </div>`;

/** The system's own list, styled as a button. */
export const select = <Value extends string | number>({
  label, options, value, onChange, look = '',
}: Choice<Value>): TemplateResult => html`
  <span class="button select ${look}">
    <select aria-label=${label} @change=${({ target }: { target: HTMLSelectElement }) => {
      const chosen = options[target.selectedIndex].value;
      // The list shows the game's value, not the chosen one: a change can be refused.
      target.value = String(value);
      if (chosen !== value) onChange(chosen);
    }}>${options.map((option) => html`
      <option value=${option.value} .selected=${option.value === value}>${option.label}</option>`)}
    </select><span aria-hidden="true">${options.find((option) => option.value === value)?.label}</span>${icon('down')}
  </span>`;

/** A colon or a comma is about half as wide as a digit. */
const widthInDigits = (text: string): number => (text.length + text.replace(/[:.,]/g, '').length) / 2;

/** A big figure under a small caption. The clock sets `timer`. */
export const counter = ({
  label, value, timer, face,
}: {
  label: string;
  value: string | number;
  timer?: boolean;
  /** Shown in the value's place, for a figure that redraws itself every frame. */
  face?: Node;
}): TemplateResult => html`
  <div class="counter">
    <span aria-hidden=${timer ? 'true' : nothing}>${label}</span>
    <b role=${timer ? 'timer' : nothing} aria-label=${timer ? label : nothing}
      ${styles({ '--digits': widthInDigits(String(value)) })}>${face ?? value}</b>
  </div>`;

/** Named figures, as on a result card. */
export const figures = (
  rows: readonly (readonly [label: string, value: string | number])[],
): TemplateResult => html`
  <dl class="figures">${rows.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

export const progressBar = (label: string, share: number): TemplateResult => html`
  <div class="bar" role="progressbar" aria-label=${label} aria-valuenow=${Math.round(share * 100)}
    ${styles({ '--share': share })}></div>`;
