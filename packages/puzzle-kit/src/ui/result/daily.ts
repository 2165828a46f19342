// The daily board in the result sheet: a win's week and streak, and the invitation that takes a
// finished game's place on a new date.
import './daily.css';
import { addDays, dateKey, weekdayOf } from '@igroteka/game-core/calendar';
import { button } from '@igroteka/ui-kit/controls';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { kitMoreText } from '@igroteka/ui-kit/text';
import { computed, effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import {
  bestStreak, currentStreak, isFull, markOf, monthOf, usualTime, weekOf, type SolvedDays,
} from '../../model/daily.ts';
import type { Result } from '../../model/records.ts';
import { puzzleText } from '../../text/index.ts';
import {
  dailyWords as words, markIcon, nameDate, shareDayButton, trackerOf, yesterdayNote,
} from '../calendar/days.ts';
import type { PuzzleFeatures } from '../features.ts';
import type { PuzzleStatus } from '../puzzle.ts';
import { newGameButton } from '../screen/controls.ts';

export interface DailyParts {
  /** The game's name, for a result that is pasted into a chat. */
  name: () => string;
  /** The other puzzle, by its folder. */
  other: string;
  review: () => unknown;
}

/** Only a site with the hub is known to have all the games. */
function otherPuzzleLink(id: string): unknown {
  const listed = kitMoreText.value.backup.games[id] ?? id;
  const name = listed[0].toUpperCase() + listed.slice(1);
  const hub = document.querySelector<HTMLMetaElement>('meta[name="igroteka-hub"]')?.content;
  return hub && !isFramed() ? html`
    <a class="button other-puzzle" href="${hub}${id}/?mode=daily" title=${words().other(name)}
      aria-label=${words().other(name)}><span>${name}</span>${icon('right')}</a>` : nothing;
}

/** With no usual time to compare with, it names the mark. */
function comparison(days: SolvedDays, date: string, { ms, ranked }: Result): string {
  const usual = usualTime(days, date);
  const t = words().usual;
  const on = t.weekdays[weekdayOf(date)];
  if (usual === undefined) return words().earned[ranked ? 'gold' : 'solved'];
  const gain = Math.floor(usual / 1000) - Math.floor(ms / 1000);
  return gain > 0 ? t.faster(formatDuration(gain * 1000), on) : t.time(formatDuration(usual), on);
}

/** A streak that has ended leaves the best one in its place. */
function streakBadge(days: SolvedDays, streak: number): unknown {
  const [sign, count, label] = streak > 0
    ? [icon('flame'), streak, words().inRow(streak)] : [icon('cup'), bestStreak(days), words().bestStreak];
  return count > 0 ? html`<span class="week-streak"><b>${sign}${count}</b>${label}</span>` : nothing;
}

/** What the solve of this date has completed. */
function completed(days: SolvedDays, date: string): 'fullMonth' | 'fullWeek' | undefined {
  if (isFull(days, monthOf(date))) return 'fullMonth';
  return isFull(days, weekOf(date)) ? 'fullWeek' : undefined;
}

export function createDailySheet(
  puzzle: PuzzleStatus,
  features: PuzzleFeatures,
  parts: DailyParts,
) {
  const { shownResult, newGame, page: { viewport } } = puzzle;
  const tracker = trackerOf(puzzle);
  /** The id of the result that the player has asked to see again. */
  const recalled = signal<string | undefined>(undefined);
  const isInvited = computed(() => {
    const [result, today] = [shownResult.value, tracker.today.value];
    return result !== undefined && result.id !== recalled.value
      && dateKey(new Date(result.finishedAt)) < today && !tracker.days.value?.has(today);
  });
  const play = (date: string) => () => features.dialogs.use(({ playDaily }) => playDaily(date));

  const celebrated = computed(() => {
    const [result, days] = [shownResult.value, tracker.days.value];
    const date = result?.daily;
    return date && days?.get(date)?.result.id === result.id ? completed(days, date) : undefined;
  });

  // A result that was loaded has had its confetti.
  const loadedId = shownResult.peek()?.id;
  celebrated.subscribe((what) => {
    if (what && shownResult.peek()?.id !== loadedId) celebrate(document.body, viewport);
  });
  effect(() => {
    const isShown = isInvited.value && puzzle.stage.mode.value.name === 'play'
      && !puzzle.page.isMinimal;
    document.documentElement.toggleAttribute('data-invited', isShown);
  });

  /** It opens the calendar, and takes the name of the strip's button where that is hidden. */
  function week(days: SolvedDays, date: string): unknown {
    const streak = currentStreak(days, tracker.today.value);
    const name = viewport.layout.value === 'wide' ? words().calendar : puzzleText.value.daily;
    const solved = weekOf(date).filter((day) => days.has(day)).length;
    return html`
      <button type="button" class="week ${solved === 7 ? 'full' : ''}"
        aria-label="${name}: ${words().weekSummary(solved, streak)}"
        @click=${() => features.dialogs.use(({ showDaily }) => showDaily())}>
        <span class="week-days">${weekOf(date).map((day) => html`
          <span class=${day === date ? 'current' : ''}>
            <i class="day ${markOf(days, day)}">${markIcon(markOf(days, day))}</i>${nameDate(day, { weekday: 'short' })}
          </span>`)}
        </span>
        ${streakBadge(days, streak)}
      </button>`;
  }

  function mendButton(days: SolvedDays): unknown {
    const today = tracker.today.value;
    const note = yesterdayNote(days, today);
    return note ? html`
      <button type="button" class="button mend-streak" @click=${play(addDays(today, -1))}>${note}</button>` : nothing;
  }

  function praise(days: SolvedDays, date: string, result: Result): unknown {
    if (result.autoSolved) return html`<p class="praise">${words().autoSolved}</p>`;
    const what = celebrated.value;
    const line = days.get(date)?.result.id === result.id
      ? comparison(days, date, result) : words().repeated;
    const lateNote = days.get(date)?.keepsStreak ? undefined : words().late;
    const [lead, note] = what ? [`${words()[what]}!`, line] : [line, lateNote];
    return html`<p class="praise">
      ${what ? icon('cup') : nothing}<span>${lead} ${note && html`<small>${note}</small>`}</span>
    </p>`;
  }

  return {
    /** Undefined unless the game ended on an earlier date, and today's board is not solved. */
    invitation(): unknown {
      if (!isInvited.value) return undefined;
      const [days, today] = [tracker.days.value, tracker.today.value];
      return !days ? nothing : html`
        <section class="result invitation">
          <div>
            <small>${nameDate(today, { weekday: 'long', day: 'numeric', month: 'long' })} · ${words().difficulty(weekdayOf(today) + 1)}</small>
            <h2>${words().invitation}</h2>
          </div>
          ${week(days, today)}
          ${mendButton(days)}
          <div class="row fill">
            ${button({ label: words().lastGame, onClick: () => { recalled.value = shownResult.peek()?.id; } })}
            ${newGameButton(newGame)}
          </div>
          ${button({
            label: words().play, icon: 'play', look: 'accent lead-on', onClick: play(today),
          })}
        </section>`;
    },

    /** After a loss, it says that a day with no mark can still earn one. */
    lossNote: ({ daily }: Result): string => (
      daily && !tracker.days.value?.has(daily) ? words().notLost : ''
    ),

    /** A race has no room for the week, so one line gives the day's mark and the streak. */
    raceNote({ daily: date, won }: Result): unknown {
      const days = tracker.days.value;
      if (!won || !date || !days?.has(date)) return nothing;
      const status = words().status(true, currentStreak(days, tracker.today.value));
      return html`<p class="praise">${markIcon(markOf(days, date))}${puzzleText.value.daily} ${status}</p>`;
    },

    /** The lines of a daily win. They have their room while the results are being read. */
    summary(result: Result, date: string, time: string): unknown {
      const days = tracker.days.value;
      return html`
        <div class="result-time daily-time"><b>${time}</b>${days && praise(days, date, result)}</div>
        ${week(days ?? new Map(), date)}
        ${days ? mendButton(days) : nothing}`;
    },

    /** `lead` is the accent button, unless the solver has played and the day has no mark yet. */
    buttons(result: Result, date: string, lead: unknown): unknown {
      const isUnearned = result.autoSolved === true && !tracker.days.value?.has(date);
      return html`
        <div class="row fill daily-buttons">
          ${isUnearned ? nothing : shareDayButton(tracker, parts.name(), date)}
          ${button({ label: words().review, onClick: parts.review })}
          ${newGameButton(newGame)}
        </div>
        <div class="row fill daily-buttons">
          ${otherPuzzleLink(parts.other)}
          ${isUnearned ? button({ label: words().again, look: 'accent lead-on', onClick: play(date) }) : lead}
        </div>`;
    },
  };
}
