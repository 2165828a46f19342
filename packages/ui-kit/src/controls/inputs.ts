// The slider and the switch: native inputs in the kit's styles.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { styles } from './mount.ts';
import '../styles/inputs.css';

/** A slider jumps under a finger at once. That value waits here, as the finger may be scrolling. */
let touch: { value?: number } | undefined;

export const slider = ({
  label, value, max, step = 1, valueText, onInput,
}: {
  label: string;
  value: number;
  max: number;
  step?: number;
  valueText?: string;
  onInput: (value: number) => void;
}): TemplateResult => html`
  <input class="slider" type="range" min="0" max=${max} step=${step} .value=${live(String(value))}
    aria-label=${label} aria-valuetext=${valueText ?? nothing} ${styles({ '--share': max && value / max })}
    @pointerdown=${({ pointerType }: PointerEvent) => { touch = pointerType === 'touch' ? {} : undefined; }}
    @input=${({ target }: { target: HTMLInputElement }) => {
      touch = touch && touch.value === undefined ? { value: target.valueAsNumber } : undefined;
      if (!touch) onInput(target.valueAsNumber);
    }}
    @pointerup=${() => {
      if (touch?.value !== undefined) onInput(touch.value);
      touch = undefined;
    }}
    @pointercancel=${({ target }: { target: HTMLInputElement }) => {
      target.value = String(value);
      touch = undefined;
    }}>`;

export const toggle = ({
  label, note, on, onChange,
}: { label: string; note?: string; on: boolean; onChange: (on: boolean) => void }): TemplateResult => html`
  <label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => onChange(!on)}>
  </label>`;
