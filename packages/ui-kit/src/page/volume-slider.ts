import type { TemplateResult } from 'lit-html';
import { slider } from '../controls/inputs.ts';
import { kitText } from '../text/index.ts';
import type { Preferences } from './preferences.ts';

export const volumeSlider = (preferences: Preferences): TemplateResult => slider({
  label: kitText.value.volume,
  value: Math.round(preferences.loudness.value * 100),
  max: 100,
  step: 5,
  onInput: (percent) => preferences.set({ volume: percent / 100, sound: 'on' }),
});
