import type { Course } from '../../rules/series.ts';
import { dialogText } from '../../text/dialogs.ts';

export function nameCourse(course: Course): string {
  const t = dialogText.value;
  if (course === 'relay') return t.relay;
  return course === 1 ? t.oneBoard : t.marathon(course);
}
