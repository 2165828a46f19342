import { icon, type IconName } from '@igroteka/ui-kit/controls/icons';
import { html, nothing, type TemplateResult } from 'lit-html';

export interface Entry {
  icon: IconName;
  title: string;
  body: string;
  /** A word or two beside the title. */
  badge?: { label: string; good: boolean };
  control?: unknown;
}

/** One row of a dialog's list. */
export const entry = ({
  icon: name, title, body, badge, control,
}: Entry): TemplateResult => html`
  <li>
    ${icon(name)}
    <h3>${title}</h3>
    ${badge ? html`<span class="badge" ?data-good=${badge.good}>${badge.label}</span>` : nothing}
    <p>${body}</p>
    ${control ?? nothing}
  </li>`;
