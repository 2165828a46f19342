// The first screen's way to the school and to today's board.
import { button } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { html, nothing } from 'lit-html';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, PuzzleApp } from '../definition.ts';
import { showDaily, withSchool } from '../depth.ts';

export function createQuietRow<T extends AppTypes>(app: PuzzleApp<T>): View {
  const { definition, schoolRecord, session } = app;
  // The first lesson is offered until the player takes it, or ends a game without it.
  session.result.subscribe((result) => {
    if (result && !schoolRecord.value.offered) schoolRecord.set({ offered: true });
  });

  function schoolButton(): unknown {
    const isOffer = !schoolRecord.value.offered;
    return button({
      icon: 'book',
      label: isOffer ? puzzleText.value.firstLesson : puzzleText.value.school,
      look: 'quiet',
      onClick: () => withSchool(app, (school) => (isOffer ? school.enter() : school.showList())),
    });
  }

  return () => html`
    <div class="quiet-row">
      ${definition.school ? schoolButton() : nothing}
      ${button({
        icon: 'calendar', label: puzzleText.value.daily, look: 'quiet', onClick: () => showDaily(app),
      })}
    </div>`;
}
