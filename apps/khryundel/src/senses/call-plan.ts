// The service worker cannot read the pig's save, so the page leaves it the calls that are to come.
import type { Message } from './notifications.ts';

export interface PlannedCall extends Message {
  at: number;
  /** The page that shows this pig. */
  address: string;
  /** When this call is due, the earlier ones are dropped. */
  final: boolean;
}

const CACHE = 'igroteka:khryundel:calls';

/** Each save has a periodic sync of its own, and a plan under that sync's tag. */
const keyOf = (tag: string): string => `./calls?${encodeURIComponent(tag)}`;

export async function writePlan(tag: string, calls: PlannedCall[]): Promise<void> {
  await (await caches.open(CACHE)).put(keyOf(tag), new Response(JSON.stringify(calls)));
}

/** Gives the calls that are due, and strikes them off the plan. */
export async function takeDueCalls(tag: string, now: number): Promise<PlannedCall[]> {
  const plan = await (await caches.open(CACHE)).match(keyOf(tag));
  const calls = await plan?.json() as PlannedCall[] | undefined ?? [];
  const due = calls.filter(({ at }) => at <= now);
  if (due.length > 0) await writePlan(tag, calls.filter(({ at }) => at > now));
  return due.some(({ final }) => final) ? due.filter(({ final }) => final) : due;
}
