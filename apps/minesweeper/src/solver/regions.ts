// Splits constraints into regions that share no cell, and orders each region for counting.

import type { Constraint } from './position.ts';

/** Cells that touch the same clues. Only the number of mines among them matters. */
export interface Group {
  cells: number[];
  constraints: Constraint[];
}

function groupsByConstraint(constraints: readonly Constraint[]): Map<Constraint, Group[]> {
  const touching = new Map<number, Constraint[]>();
  const groupsOf = new Map<Constraint, Group[]>();
  for (const constraint of constraints) {
    groupsOf.set(constraint, []);
    for (const cell of constraint.cells) {
      const list = touching.get(cell);
      if (list) list.push(constraint);
      else touching.set(cell, [constraint]);
    }
  }
  for (const [cell, list] of touching) {
    const sameClues = groupsOf.get(list[0])?.find((group) => (
      group.constraints.length === list.length
      && group.constraints.every((constraint, index) => constraint === list[index])
    ));
    if (sameClues) {
      sameClues.cells.push(cell);
    } else {
      const group = { cells: [cell], constraints: list };
      for (const constraint of list) groupsOf.get(constraint)?.push(group);
    }
  }
  return groupsOf;
}

/**
 * The groups connected to a constraint. Counting costs more with every clue that is begun but not
 * finished, so the next clue to finish is always the one that begins the fewest others.
 */
function orderGroups(first: Constraint, groupsOf: Map<Constraint, Group[]>): Group[] {
  const ordered = new Set<Group>();
  const waiting = new Map([[first, groupsOf.get(first) ?? []]]);
  const costOf = (groups: Group[]): number => {
    let cost = 0;
    for (const group of groups) {
      for (const constraint of group.constraints) {
        cost += waiting.has(constraint) ? -1 / (waiting.get(constraint)?.length ?? 1) : 1;
      }
    }
    return cost;
  };
  while (waiting.size > 0) {
    let next: Group[] = [];
    let least = Infinity;
    for (const groups of waiting.values()) {
      const cost = costOf(groups);
      if (cost < least) [next, least] = [groups, cost];
    }
    for (const group of next) {
      ordered.add(group);
      for (const constraint of group.constraints) {
        const rest = (groupsOf.get(constraint) ?? []).filter((other) => !ordered.has(other));
        if (rest.length > 0) waiting.set(constraint, rest);
        else waiting.delete(constraint);
      }
    }
  }
  return [...ordered];
}

/** Each region as its groups in counting order, the smallest region first. */
export function splitRegions(constraints: readonly Constraint[]): Group[][] {
  const groupsOf = groupsByConstraint(constraints);
  const placed = new Set<Constraint>();
  const regions: Group[][] = [];
  for (const constraint of constraints) {
    if (placed.has(constraint) || constraint.cells.length === 0) continue;
    const region = orderGroups(constraint, groupsOf);
    for (const group of region) for (const member of group.constraints) placed.add(member);
    regions.push(region);
  }
  return regions.sort((a, b) => a.length - b.length);
}
