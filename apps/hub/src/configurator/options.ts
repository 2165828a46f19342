// The controls of a demo, one for each attribute.
import { dateKey } from '@igroteka/game-core/calendar';
import { iconButton, select } from '@igroteka/ui-kit/controls';
import { fileButton } from '@igroteka/ui-kit/controls/files';
import { html, type TemplateResult } from 'lit-html';
import { moreText as text } from '../text/index.ts';

export interface Option {
  name: string;
  value?: string;
  /** Labels from the game's game.json. They override the hub's own. */
  labels: Partial<Record<string, string>>;
  set: (value: string) => void;
}

const OWN_COLOUR = 'own';

const labelOf = ({ name, labels }: Option): string => (
  labels[name] ?? text.value.options[name] ?? name
);

const list = (option: Option, values: string[]): TemplateResult => select({
  label: labelOf(option),
  options: values.map((choice) => ({
    value: choice,
    label: choice
      ? option.labels[`${option.name} ${choice}`] ?? option.labels[choice] ?? text.value.values[choice] ?? choice
      : option.labels[`no ${option.name}`] ?? text.value.unset[option.name] ?? text.value.usual,
  })),
  value: option.value ?? '',
  onChange: option.set,
});

/** A value that was chosen inside the game, such as a level of one's own, joins the list. */
export const choiceOption = (option: Option, values: string[]): TemplateResult => html`
  <label><small>${labelOf(option)}</small
    >${list(option, [...new Set([...values, option.value ?? values[0]])])}</label>`;

export const dateOption = (option: Option): TemplateResult => html`
  <label><small>${labelOf(option)}</small>
    <input type="date" class="button" max=${dateKey(new Date())} .value=${option.value ?? ''}
      @change=${({ target }: { target: HTMLInputElement }) => {
        // A year that is half typed is a date too.
        if (target.validity.valid && !target.value.startsWith('0')) option.set(target.value);
      }}></label>`;

export function colourOption(
  option: Option,
  firstColour: string,
  keywords: string[],
): TemplateResult {
  const { value, set } = option;
  const isOwn = value?.startsWith('#');
  const kinds = list({
    ...option,
    value: isOwn ? OWN_COLOUR : value,
    set: (kind) => set(kind === OWN_COLOUR ? firstColour : kind),
  }, ['', OWN_COLOUR, ...keywords]);
  return html`
    <div><small aria-hidden="true">${labelOf(option)}</small>
      <div class="row">${kinds}${isOwn ? html`
        <input type="color" class="button square" aria-label=${text.value.colourOf(labelOf(option))} .value=${value}
          @input=${({ target }: { target: HTMLInputElement }) => set(target.value)}>` : undefined}
      </div>
    </div>`;
}

export const photoOption = (
  address: string | undefined,
  choose: (file?: File) => void,
): TemplateResult => html`
  <div class="row fill">
    ${fileButton({ label: text.value.photo, accept: 'image/*', onFile: choose })}
    ${address && iconButton({ icon: 'close', label: text.value.removePhoto, onClick: () => choose() })}
  </div>
  ${address && html`<small>${text.value.photoPlace(decodeURIComponent(address))}</small>`}`;
