// Sends a challenge or an answer as one message, and takes the nickname that it goes under.
import { button } from '@igroteka/ui-kit/controls';
import { share } from '@igroteka/ui-kit/controls/clipboard';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { notify } from '@igroteka/ui-kit/page/notices';
import { html } from 'lit-html';
import { MAX_NICKNAME, type Challenge } from '../../model/challenge-link.ts';
import {
  scoreOfMatch, type Challenges, type Duel, type OpenedLink,
} from '../../model/challenge.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import { dayInWords, trackerOf } from '../calendar/days.ts';
import type { Puzzle } from '../puzzle.ts';
import { linkTo, type ExportFormats } from '../share.ts';
import { runInWords } from './runs.ts';

const words = () => puzzleMoreText.value.challenge;

export function createSender<T extends PuzzleTypes>(
  challenges: Challenges<T>,
  puzzle: Puzzle<T>,
  { challenge: { countsMoves }, nameBoard }: ExportFormats<T>,
) {
  const { currentGame } = puzzle;
  const tracker = trackerOf(puzzle);

  /** It is saved as it is typed. */
  function nicknameField(isFocused = false): unknown {
    function onInput({ target }: { target: HTMLInputElement }): void {
      const signs = Array.from(target.value);
      // `maxlength` would count a sign outside the basic plane as two.
      if (signs.length > MAX_NICKNAME) target.value = signs.slice(0, MAX_NICKNAME).join('');
      challenges.setNickname(target.value);
    }
    return html`
      <label class="nickname">${words().nickname}
        <input class="field" autocomplete="nickname" placeholder=${words().friend} ?autofocus=${isFocused}
          value=${challenges.nickname.peek() ?? ''} @input=${onInput}>
      </label>`;
  }

  const askNickname = (): unknown => openDialog({
    title: () => words().giveName,
    body: (close) => html`
      <form class="column" @submit=${(event: Event) => { event.preventDefault(); close(); }}>
        ${nicknameField(true)}
        ${button({ label: words().done, look: 'accent', onClick: close })}
      </form>`,
  });

  /** Nothing is awaited before the share sheet, which opens only straight from a gesture. */
  async function send(text: string, link: string): Promise<void> {
    await share({ text: `${text}\n${linkTo('challenge', link)}` });
    if (challenges.nickname.peek() !== undefined) return;
    challenges.setNickname('');
    notify(() => words().unnamed, { key: 'nickname', action: { label: () => words().giveName, run: askNickname } });
  }

  return {
    nicknameField,
    sendChallenge: (): void => {
      const [link, run] = [challenges.writeChallenge(), challenges.run.peek()];
      if (link === undefined || !run) return;
      const match = challenges.accepted.peek() ? undefined : challenges.match.peek();
      const board = nameBoard(currentGame.deal.peek());
      const date = currentGame.score.peek().daily;
      const daily = date && puzzleText.value.daily.toLowerCase();
      void send([
        words().message.challenge(daily ? `${board}, ${daily}` : board, runInWords(run, countsMoves)),
        ...match ? [words().message.score(...scoreOfMatch(match))] : [],
      ].join(' ') + (date ? `\n${dayInWords(tracker, date)}` : ''), link);
    },
    sendAnswer: (opened: OpenedLink<T, Challenge>, duel: Duel): void => {
      const { answer, score } = words().message;
      const [mine, theirs] = [duel.mine, duel.theirs].map((run) => runInWords(run, countsMoves));
      const text = `${answer(nameBoard(opened.board.deal), mine, theirs)} ${score(...duel.score)}`;
      void send(text, challenges.writeAnswer(opened, duel));
    },
  };
}
