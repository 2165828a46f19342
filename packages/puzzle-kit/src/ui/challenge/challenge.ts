// A challenge on the screen: the invitation and the answer that a link opens, and what a race puts
// into the play screen and the result sheet.
import './challenge.css';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { share } from '@igroteka/ui-kit/controls/clipboard';
import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { notify } from '@igroteka/ui-kit/page/notices';
import { forgetParameter, replaceAddress } from '@igroteka/ui-kit/page/parameters';
import { kitText } from '@igroteka/ui-kit/text';
import { effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import {
  findChallenge, formatChallenge, type Challenge, type ChallengeAnswer,
} from '../../model/challenge-link.ts';
import { isWon } from '../../model/challenge-run.ts';
import {
  createChallenges, scoreOfMatch, type Ending, type OpenedLink,
} from '../../model/challenge.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { createReplay } from '../../model/replay.ts';
import { createUnsavedSession } from '../../model/session.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import { IMPORT_NOTICE } from '../import/apply-import.ts';
import type { Importer } from '../import/read.ts';
import { linkTo } from '../share.ts';
import { showAfterWarning } from '../warnings.ts';
import { createLanes } from './lanes.ts';
import {
  duelView, nameOf, runInWords, runView, verdictOf,
} from './runs.ts';
import { createSender } from './sending.ts';

const words = () => puzzleMoreText.value.challenge;

export function createChallengeView<T extends PuzzleTypes>(importer: Importer<T>) {
  const { puzzle, formats, dailyDeal } = importer;
  const { stage, currentGame, rules } = puzzle;
  const { countsMoves, firstMove } = formats.challenge;
  const challenges = createChallenges({
    ...puzzle, dailyDeal, store: puzzle.page.store, own: formats.challenge,
  });
  const { nicknameField, sendChallenge, sendAnswer } = createSender(challenges, puzzle, formats);
  const lanes = createLanes(challenges, currentGame);

  const challengeButton = (look = ''): unknown => button({
    label: words().challenge, icon: 'send', look, onClick: sendChallenge,
  });
  const answerButton = (onClick: () => void, look = ''): unknown => button({
    label: words().answer, icon: 'send', look, onClick,
  });
  /** Sends a finished race on: as an answer, or as a challenge if the rival has yet to play. */
  function sendButton(look = ''): unknown {
    const [rival, duel] = [challenges.accepted.value, challenges.duel.value];
    if (rival && duel) return answerButton(() => sendAnswer(rival, duel), look);
    return challengeButton(look);
  }
  const rematchButton = ({ board }: OpenedLink<T>, matchId: number, look = ''): unknown => button({
    label: words().rematch, icon: 'again', look, onClick: () => challenges.rematch(board, matchId),
  });

  /** Shows a link's sheet under a board that gives nothing away. The current game waits. */
  function showSheet({ message, board }: OpenedLink<T>, {
    title, body, actions, onEnter,
  }: { title: () => string; body: View; actions: View; onEnter: () => void }): void {
    const log = { deal: board.preview, events: [] };
    const session = createUnsavedSession(rules, log);
    stage.leave();
    stage.enter({
      name: 'challenge',
      session,
      replay: signal(createReplay(rules, log)),
      onLeave() {
        session.close();
        forgetParameter('challenge');
      },
      parts: {
        actions,
        cardName: () => message.kind,
        keys: () => ({ Enter: onEnter }),
        card: () => html`
          <section class="challenge">
            <div class="row">
              <h2>${title()}</h2>
              ${iconButton({
                icon: 'close', label: kitText.value.close, look: 'quiet', onClick: stage.leave,
              })}
            </div>
            ${body()}
          </section>`,
      },
    });
    // A reload then shows it again, even if the link was pasted.
    replaceAddress(`${window.location.pathname}${window.location.search}#challenge=${formatChallenge(puzzle.id, message)}`);
  }

  function showInvitation(opened: OpenedLink<T, Challenge>): void {
    const { message: { name, run, match }, board, isOwn } = opened;
    const { score, isRepeat, isDaily } = challenges.historyOf(opened);
    const dailyTry = signal<Ending | undefined>(undefined);
    void challenges.dailyTry(opened).then((found) => { dailyTry.value = found; });
    const canAnswer = (): boolean => (challenges.firstDuel(opened) ?? dailyTry.value) !== undefined;

    function answer(): void {
      const ending = dailyTry.peek();
      if (ending && !challenges.firstDuel(opened)) challenges.answerWith(opened, ending);
      const duel = challenges.firstDuel(opened);
      if (duel) sendAnswer(opened, duel);
    }

    function accept(): void {
      function start(): void {
        // A second press must not begin the board again, which would make it a second try.
        if (stage.mode.peek().name === 'challenge') void challenges.accept(opened).then(stage.leave);
      }
      if (isDaily) start();
      else void showAfterWarning(currentGame, dailyDeal, { deal: board.deal, events: [] }, start);
    }

    function body(): unknown {
      const t = words();
      const duel = challenges.firstDuel(opened);
      if (duel) return duelView(duel, countsMoves);
      const played = dailyTry.value?.run;
      if (played) return runView(run, t.played(runInWords(played)), countsMoves);
      const terms = `${firstMove ? t.sameStart : t.sameBoard} ${isWon(run) ? t.beatIt : t.goFurther}`;
      const notes = [
        match.id !== 0 && !isOwn && t.scoreWith(nameOf(name), ...score),
        isRepeat ? t.known : isDaily && t.daily,
      ].filter(Boolean).join(' ');
      return html`
        ${runView(run, isOwn ? t.sendIt : terms, countsMoves)}
        ${notes ? html`<small>${notes}</small>` : nothing}`;
    }

    showSheet(opened, {
      body,
      title: () => (isOwn ? words().own : words().invites(nameOf(name))),
      onEnter: () => (canAnswer() ? answer() : accept()),
      actions: () => html`
        ${button({
          label: words().accept, icon: 'play', look: canAnswer() ? '' : 'accent lead-on', onClick: accept,
        })}
        ${isOwn && !canAnswer() ? button({
          label: puzzleText.value.share,
          onClick: () => share({ url: linkTo('challenge', formatChallenge(puzzle.id, opened.message)) }),
        }) : nothing}
        ${canAnswer() ? answerButton(answer, 'accent lead-on') : nothing}`,
    });
  }

  function showAnswer(opened: OpenedLink<T, ChallengeAnswer>): void {
    const duel = challenges.receive(opened);
    const { id } = opened.message.match;
    showSheet(opened, {
      title: () => (opened.isOwn ? words().ownAnswer : words().answers(nameOf(duel.rival))),
      body: () => duelView(duel, countsMoves),
      actions: () => rematchButton(opened, id, 'accent lead-on'),
      onEnter: () => challenges.rematch(opened.board, id),
    });
  }

  /** A minimal screen has no result sheet, so its one line gives the verdict and the score. */
  function resultLine(): unknown {
    const [match, duel] = [challenges.match.value, challenges.duel.value];
    return match && html`<p class="line" role="status">
      ${duel ? verdictOf(duel, countsMoves) : words().sendRematch}<br>
      ${words().scoreWith(nameOf(match.rival), ...scoreOfMatch(match))}
    </p>`;
  }

  effect(() => {
    const isRace = challenges.match.value !== undefined;
    const isOver = puzzle.shownResult.value !== undefined;
    puzzle.overrides.value = {
      levelName: isRace || stage.mode.value.name === 'challenge' ? () => words().level : undefined,
      ...isRace && !isOver && { strip: () => lanes },
      ...isRace && isOver && puzzle.page.isMinimal && { strip: resultLine, tool: sendButton },
    };
  });

  return {
    sendChallenge,
    /** Opens the challenge or the answer in an address or a message. False if it holds neither. */
    open: (text: string): boolean => {
      const link = findChallenge(text);
      if (link === undefined) return false;
      const read = challenges.read(link);
      if (!read.ok) {
        notify(() => words().errors[read.error], { key: IMPORT_NOTICE });
        return true;
      }
      const { message } = read.value;
      closeDialogs();
      if (message.kind === 'answer') showAnswer({ ...read.value, message });
      else if (challenges.resume({ ...read.value, message })) {
        stage.leave();
        forgetParameter('challenge');
      } else showInvitation({ ...read.value, message });
      return true;
    },
    /** What the result sheet has under its headline after a race, around its own `buttons`. */
    raceResult(buttons: unknown): unknown {
      const [match, run] = [challenges.match.value, challenges.run.value];
      const [rival, duel] = [challenges.accepted.value, challenges.duel.value];
      if (!match || !run) return undefined;
      if (rival && duel) {
        return html`
          ${duelView(duel, countsMoves)}
          <div class="row fill race-buttons">${buttons}${rematchButton(rival, match.id)}</div>
          ${sendButton('accent lead-on')}`;
      }
      const score = words().scoreWith(nameOf(match.rival), ...scoreOfMatch(match));
      return html`
        ${runView(run, `${score} ${words().sendRematch}`, countsMoves)}
        <div class="row fill race-buttons">${buttons}</div>
        ${sendButton('accent lead-on')}`;
    },
    /** What «Поделиться» leads with. Only the player's own finished game can be sent. */
    shareLead: (): unknown => {
      const [rival, duel] = [challenges.accepted.value, challenges.duel.value];
      const isOwnGame = stage.shownGame.value.log.value === currentGame.log.value;
      const isRematch = challenges.match.value !== undefined && !rival;
      const result = currentGame.result.value;
      const canSend = isOwnGame && result !== undefined && (result.won || isRematch);
      return html`
        <p>${canSend ? words().about : words().winFirst}</p>
        ${nicknameField()}
        ${isOwnGame && duel ? sendButton('accent') : nothing}
        ${button({
          label: words().challenge, icon: 'send', look: duel ? '' : 'accent', disabled: !canSend, onClick: sendChallenge,
        })}`;
    },
  };
}
