// The «Задача дня» dialog: a month of days with their marks, the streaks, and the chosen day.
import './calendar.css';
import { addDays, weekdayOf } from '@igroteka/game-core/calendar';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import {
  bestStreak, currentStreak, FIRST_DATE, isFull, markOf, monthOf, weekOf, type SolvedDays,
} from '../../model/daily.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import {
  dailyWords as words, fullDate, markIcon, nameDate, shareDayButton, trackerOf, yesterdayNote,
} from './days.ts';

export interface CalendarActions {
  /** The game's name, for a result that is pasted into a chat. */
  name: () => string;
  play: (date: string) => unknown;
  /** Closes the dialog and opens a finished game's review. */
  replay: (id: string, close: () => void) => unknown;
}

/** All that one drawing of the calendar reads. */
interface CalendarState {
  days: SolvedDays;
  today: string;
  chosen: string;
  /** The dates whose games are half played. */
  begun: readonly (string | undefined)[];
  /** Whether a date's first try is spent. */
  isSpent: (date: string) => boolean;
  choose: (date: string) => void;
}

/** The same day of the month before or after, or that month's last day. */
function shiftMonth(date: string, by: 1 | -1): string {
  const month = monthOf(date);
  const other = monthOf(addDays(month[by > 0 ? month.length - 1 : 0], by));
  return other[Math.min(month.indexOf(date), other.length - 1)];
}

const KEY_MOVES: Partial<Record<string, (date: string) => string>> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => weekOf(date)[0],
  End: (date) => weekOf(date)[6],
  PageUp: (date) => shiftMonth(date, -1),
  PageDown: (date) => shiftMonth(date, 1),
};

function monthHeader({
  days, today, chosen, choose,
}: CalendarState): unknown {
  const month = monthOf(chosen);
  const year = chosen.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  const turn = (by: 1 | -1, label: string, end: string): unknown => iconButton({
    icon: 'right', label, look: 'quiet', disabled: month.includes(end), onClick: () => choose(shiftMonth(chosen, by)),
  });
  return html`
    <div class="month">
      ${turn(-1, words().earlier, FIRST_DATE)}
      <h3 aria-live="polite">
        ${nameDate(chosen, { month: 'long', year })}
        ${isFull(days, month) ? html`<span class="day gold" role="img" aria-label=${words().fullMonth} title=${words().fullMonth}>${icon('cup')}</span>` : nothing}
      </h3>
      ${turn(1, words().later, today)}
    </div>`;
}

/** A day's icon and its meaning. One with no mark may be half played, or tried and not solved. */
function signOf({ days, begun, isSpent }: CalendarState, date: string): [unknown, string] {
  const [mark, t] = [markOf(days, date), words()];
  if (mark === 'none' && begun.includes(date)) return [icon('pause'), t.marks.begun];
  if (mark === 'none' && isSpent(date)) return [icon('again'), t.spent];
  return [markIcon(mark), t.marks[mark]];
}

function dayButton(state: CalendarState, date: string): unknown {
  const mark = markOf(state.days, date);
  const [sign, meaning] = signOf(state, date);
  const isChosen = date === state.chosen;
  return html`
    <button type="button" class="day ${mark}" data-day=${date} data-mark=${mark}
      aria-label="${fullDate(date)}: ${meaning}"
      aria-pressed=${isChosen} aria-current=${date === state.today ? 'date' : nothing}
      tabindex=${isChosen ? 0 : -1} ?autofocus=${isChosen} ?disabled=${date > state.today}
      @click=${() => state.choose(date)}
    >${Number(date.slice(8))}${sign}</button>`;
}

function monthGrid(state: CalendarState): unknown {
  const month = monthOf(state.chosen);
  const weeks = month.filter((date, index) => index === 0 || weekdayOf(date) === 0).map(weekOf);

  function takeKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const move = event.altKey ? undefined : KEY_MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    state.choose(move(state.chosen));
    event.currentTarget.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  return html`
    <div class="weeks" @keydown=${takeKey}>
      <div class="weekdays" aria-hidden="true">
        ${weeks[0].map((date) => html`<span>${nameDate(date, { weekday: 'short' })}</span>`)}
      </div>
      ${weeks.map((week) => {
        const full = isFull(state.days, week) ? words().fullWeek : nothing;
        return html`
          <div class=${full === nothing ? '' : 'full'} role="group" aria-label=${full}>
            ${week.map((date) => (month.includes(date) ? dayButton(state, date) : html`<span></span>`))}
          </div>`;
      })}
    </div>`;
}

function totals({ days, today, chosen }: CalendarState): unknown {
  const t = words();
  const [month, streak] = [monthOf(chosen), currentStreak(days, today)];
  const solved = month.filter((date) => days.has(date)).length;
  const note = yesterdayNote(days, today);
  return html`
    <dl class="figures">
      <div><dt>${t.streak}</dt><dd data-streak=${streak}>${streak}</dd></div>
      <div><dt>${t.bestStreak}</dt><dd>${bestStreak(days)}</dd></div>
      <div><dt>${t.inMonth}</dt><dd>${t.outOf(solved, month.length)}</dd></div>
    </dl>
    ${note ? html`<p class="mend">${note}</p>` : nothing}
    <small>${t.rule}</small>`;
}

export async function openCalendar(puzzle: PuzzleStatus, actions: CalendarActions): Promise<void> {
  const { currentGame } = puzzle;
  const tracker = trackerOf(puzzle);
  await tracker.refresh();
  // The second press of a double one may have come while the results were read.
  if (document.querySelector('dialog.calendar')) return;
  /** Undefined for today, so that the choice moves on at midnight. */
  const choice = signal<string | undefined>(undefined);

  function chosenDay({ days, chosen, begun }: CalendarState, close: () => void): unknown {
    const t = words();
    const solve = days.get(chosen)?.result;
    const isSpent = currentGame.attempts.isSpent(chosen);
    const freshLabel = isSpent && !solve ? t.again : t.play;
    const outcome = solve ? `${t.marks[markOf(days, chosen)]} · ${formatDuration(solve.ms)}` : isSpent && t.spent;
    return html`
      <div class="chosen-day">
        <div aria-live="polite">
          <small>${nameDate(chosen, { weekday: 'long' })} · ${t.difficulty(weekdayOf(chosen) + 1)}</small>
          <p><b>${nameDate(chosen)}</b> <small>${outcome || nothing}</small></p>
        </div>
        <div class="row fill">
          ${solve ? [
            shareDayButton(tracker, actions.name(), chosen),
            button({ label: t.review, onClick: () => actions.replay(solve.id, close) }),
          ] : nothing}
          ${button({
            label: begun.includes(chosen) ? t.playOn : freshLabel,
            icon: solve ? undefined : 'play',
            look: solve ? '' : 'accent',
            onClick() {
              close();
              actions.play(chosen);
            },
          })}
        </div>
      </div>`;
  }

  openDialog({
    title: () => puzzleText.value.daily,
    look: 'calendar',
    body(close) {
      const today = tracker.today.value;
      const state: CalendarState = {
        today,
        days: tracker.days.value ?? new Map(),
        chosen: choice.value ?? today,
        begun: currentGame.begunDays(),
        isSpent: currentGame.attempts.isSpent,
        choose(date) {
          if (date >= FIRST_DATE) choice.value = date < today ? date : undefined;
        },
      };
      return [monthHeader(state), monthGrid(state), totals(state), chosenDay(state, close)];
    },
  });
}
