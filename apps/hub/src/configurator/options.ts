// The controls of a demo, one for each attribute.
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

export const choiceOption = (option: Option, values: string[]): TemplateResult => html`
  <label><small>${labelOf(option)}</small>${list(option, values)}</label>`;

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
