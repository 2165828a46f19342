import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import '../styles/toggle.css';

export const toggle = ({
  label, note, on, onChange,
}: { label: string; note?: string; on: boolean; onChange: (on: boolean) => void }): TemplateResult => html`
  <label class="toggle">
    <span>${label}${note ? html`<small>${note}</small>` : nothing}</span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => onChange(!on)}>
  </label>`;
