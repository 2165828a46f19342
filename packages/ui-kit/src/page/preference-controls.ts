import { html, type TemplateResult } from 'lit-html';
import { iconButton, segmented } from '../controls/controls.ts';
import { THEMES, type Preferences } from './preferences.ts';
import { kitText } from '../text/index.ts';

export function languageSwitch(preferences: Preferences): TemplateResult {
  const { code, short, name } = kitText.value.otherLanguage;
  return html`<button type="button" class="button square" lang=${code} title=${name} aria-label="${short}: ${name}"
    @click=${() => preferences.set({ lang: code === 'en' ? 'en' : 'ru' })}>${short}</button>`;
}

export function soundSwitch(preferences: Preferences, look = ''): TemplateResult {
  const on = preferences.loudness.value > 0;
  return iconButton({
    icon: on ? 'sound' : 'mute',
    label: kitText.value.sound,
    pressed: on,
    look,
    onClick: () => preferences.set(
      on ? { sound: 'off' } : { sound: 'on', volume: preferences.value.volume || 0.5 },
    ),
  });
}

export function themeSwitch(preferences: Preferences): TemplateResult | undefined {
  return preferences.imposedTheme.value ? undefined : segmented({
    label: kitText.value.theme,
    options: THEMES.map((value) => ({ value, label: kitText.value.themes[value] })),
    value: preferences.value.theme,
    onChange: (theme) => preferences.set({ theme }),
  });
}
