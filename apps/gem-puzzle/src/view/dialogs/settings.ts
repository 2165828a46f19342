// The settings.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { segmented, select } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { html } from 'lit-html';
import { SCHEMES } from '../../rules/colours.ts';
import { SERIES_KINDS, type SeriesKind } from '../../rules/series.ts';
import { chooseSeries } from '../../state/deals.ts';
import type { SlidingPuzzle } from '../../state/puzzle.ts';
import { moreText } from '../../text/index.ts';

export function nameSeries(course: SeriesKind): string {
  const t = moreText.value.dialogs;
  if (course === 'relay') return t.relay;
  return course === 1 ? t.oneBoard : t.marathon(course);
}

const OPTIONS = ['precise', 'hover', 'animate', 'letters', 'hideClock'] as const;

export function openSettings(puzzle: SlidingPuzzle): void {
  const { settings } = puzzle;
  openDialog({
    title: () => puzzleText.value.settings,
    body() {
      const t = moreText.value.dialogs;
      const [precise, ...controls] = OPTIONS.map((name) => toggle({
        label: t.options[name][0],
        note: t.options[name][1],
        on: settings.value[name],
        onChange: (on) => settings.set({ [name]: on }),
      }));
      return html`
        ${precise}
        <div class="choice">
          <span>${t.course}<small>${t.courseNote}</small></span>
          ${select({
            label: t.course,
            options: SERIES_KINDS.map((value) => ({ value, label: nameSeries(value) })),
            value: settings.value.course,
            onChange: (course) => chooseSeries(puzzle, course),
          })}
        </div>
        <div class="choice">
          <span>${t.scheme}</span>
          ${segmented({
            label: t.scheme,
            options: SCHEMES.map((value) => ({ value, label: t.schemes[value] })),
            value: settings.value.scheme,
            onChange: (scheme) => settings.set({ scheme }),
          })}
        </div>
        ${controls}`;
    },
  });
}
