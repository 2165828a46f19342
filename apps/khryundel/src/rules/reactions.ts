// What he reacts to, with a word or a gesture. It is found by comparing two states, so it makes no
// difference whether this tab, another tab or time brought the change about.
import { absenceOf, stageOf, type Absence } from './life.ts';
import {
  isAwake, isAway, MINUTE, percent, type Pet,
} from './pet.ts';
import { isNapping, weakness, type Refusal } from './refusal.ts';

export type ReactionName = Refusal
  | 'born' | 'back' | 'met' | 'died' | 'grew' | 'meal' | 'sated' | 'listening' | 'cheered'
  | 'bedtime' | 'nap' | 'woke' | 'dozed' | 'packed';

export type Reaction = ReactionName | Absence;

function activityChange(before: Pet, after: Pet): Reaction | undefined {
  if (after.activity === 'dead') return after.mourned && !before.mourned ? 'died' : undefined;
  if (after.holiday === 'chosen') return before.holiday === 'chosen' ? undefined : 'packed';
  if (isAway(after)) return after.dozing && !before.dozing ? 'dozed' : undefined;
  // A pig in an embed may be born off screen. His first sight of the player is a meeting.
  if (isAway(before)) return before.marks.left === 0 && before.age < MINUTE ? 'met' : absenceOf(before);
  if (after.activity === before.activity) return undefined;
  if (before.game !== 'none' && weakness(after) && after.activity !== 'eating') return weakness(after);
  if (after.activity === 'sleeping') return isNapping(after) ? 'nap' : 'bedtime';
  if (after.activity === 'eating') return after.meal === 'hand' ? undefined : 'meal';
  if (after.activity === 'listening') return 'listening';
  if (before.activity === 'sleeping') return 'woke';
  if (before.activity === 'eating') return percent(after, 'satiety') === 100 ? 'sated' : undefined;
  if (before.activity !== 'listening') return undefined;
  return after.marks.cheerEnds > 0 && percent(after, 'mood') === 100 ? 'cheered' : undefined;
}

export function reactionBetween(before: Pet, after: Pet): Reaction | undefined {
  if (after.bornAt !== before.bornAt) return after.age === 0 ? 'born' : 'back';
  if (after.age < before.age) return 'born';
  const change = activityChange(before, after);
  if (change !== undefined || !isAwake(after)) return change;
  return stageOf(after) > stageOf(before) ? 'grew' : undefined;
}
