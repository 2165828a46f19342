import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { notify } from '@igroteka/ui-kit/page/notices';
import { stakeText } from '../../text/stakes.ts';

export type Question = Record<'title' | 'question' | 'yes', string>;

/** In a frame that is not in use it asks by a notice, as a dialog would take the host's focus. */
export function askFirst(words: () => Question, proceed: () => void): void {
  const [title, question, yes] = (['title', 'question', 'yes'] as const).map((part) => () => words()[part]);
  if (isFramed() && !document.hasFocus()) {
    notify(() => `${title()} ${question()}`, { action: { label: yes, run: proceed } });
    return;
  }
  void confirm({ title, question, yes }).then((agreed) => {
    if (agreed) proceed();
  });
}

export const askToReplace = (start: () => void): void => (
  askFirst(() => stakeText.value.replace, start)
);
