// The sliding solver beside its targets, on the boards of IGROTEKA_DATA or on seeded ones.
// Usage: tsx apps/gem-puzzle/bench/solver.ts [--quick | --all]
// --quick takes five boards of each timed set; --all takes 100 of DeepCubeA's instead of 40.

import { execFileSync } from 'node:child_process';
import {
  mkdtempSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataPath } from '@igroteka/dev-kit/data';
import { createRandom } from '@igroteka/game-core/random';
import { finish } from '@igroteka/game-core/search';
import { type Tiles, shuffle } from '../src/rules/board.ts';
import {
  distancesFromGoal, solves, tilesOf, wander,
} from '../src/solver/testing/referee.ts';

interface Board { tiles: Tiles; optimal?: number; deepcubea?: number }

const BUDGET_MS = 1000;
const PROOF_BUDGET_MS = 10_000;
const isQuick = process.argv.includes('--quick');
const quickly = (count: number): number => (isQuick ? 5 : count);

const mean = (values: number[]): number => values.reduce((sum, one) => sum + one) / values.length;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `met` is undefined where a row is only reported. */
function printRow(name: string, result: string, target: string, met?: boolean): void {
  console.log(`| ${name} | ${result} | ${target}${met === false ? ': MISSED' : ''} |`);
  if (met === false) process.exitCode = 1;
}

function referenceBoards(name: string): Board[] | undefined {
  const path = dataPath(`sliding/${name}.json`);
  return path ? JSON.parse(readFileSync(path, 'utf8')) as Board[] : undefined;
}

function seededBoards(size: number, count: number): Board[] {
  const random = createRandom(`benchmark ${size}`);
  return Array.from({ length: count }, () => ({ tiles: shuffle(size, random) }));
}

/** The yardstick is a textbook IDA* with 5-5-5 tables, kept beside the folder of outside data. */
function runBaseline(boards: Board[]): { moves: number; cpuMs: number } | undefined {
  const script = dataPath('../baseline/fifteen.mjs');
  if (!script) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'igroteka-'));
  const file = join(folder, 'boards.json');
  try {
    writeFileSync(file, JSON.stringify(boards));
    return JSON.parse(execFileSync(process.execPath, [script, file], { encoding: 'utf8' }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// The solver is loaded only now, so that the first row pays for all its tables.
const memoryBefore = process.memoryUsage.rss();
const cpuBefore = cpuMs();
const { solve } = await import('../src/solver/index.ts');
const { jobs } = await import('../src/solver/jobs.ts');
/** The time that each answer took, as a share of its budget. */
const budgetShares: number[] = [];

async function solveAll(boards: Board[], budgetMs: number) {
  const answers = [];
  await jobs.solve(boards[0]);
  for (const { tiles } of boards) {
    const started = performance.now();
    const { moves, optimal } = await solve(tiles, { budgetMs });
    budgetShares.push((performance.now() - started) / budgetMs);
    if (!solves(tiles, moves)) throw new Error(`${moves} does not solve ${tiles.join()}`);
    answers.push({ length: moves.length, optimal });
  }
  return {
    lengths: answers.map(({ length }) => length),
    proved: answers.filter(({ optimal }) => optimal).length,
  };
}

async function benchProofs(): Promise<void> {
  const korf = referenceBoards('korf100');
  const boards = korf ?? seededBoards(4, 100);
  const { lengths, proved } = await solveAll(boards, PROOF_BUDGET_MS);
  const time = cpuMs() - cpuBefore;
  const total = Math.round(mean(lengths) * lengths.length);
  const baseline = runBaseline(boards);
  const isRight = boards.every(({ optimal }, at) => (optimal ?? lengths[at]) === lengths[at]);
  const name = korf ? "Korf's 100 (4x4)" : '100 seeded 4x4';
  printRow(name, `${proved} proved, ${total} moves`, 'all optimal', isRight && proved === boards.length);
  const ratio = baseline && time / baseline.cpuMs;
  const against = baseline ? `, ${ratio?.toFixed(2)}x the baseline's ${seconds(baseline.cpuMs)}` : '';
  printRow('Their CPU time, with tables', seconds(time) + against, 'at most 0.75x', ratio === undefined ? ratio : ratio <= 0.75);
}

async function benchHardest(): Promise<void> {
  const boards = referenceBoards('hardest')?.filter(({ optimal }) => optimal === 80).slice(0, quickly(17));
  if (!boards) return;
  const { lengths, proved } = await solveAll(boards, BUDGET_MS);
  const worst = Math.max(...lengths);
  const result = `mean ${mean(lengths).toFixed(2)}, worst ${worst}, ${proved} claimed optimal`;
  printRow(`${boards.length} 80-move 4x4`, result, 'at most 84, no claim', worst <= 84 && proved === 0);
}

/** A target is for the whole of a reference set: other boards may be easier or harder. */
async function benchMean(title: string, file: string, size: number, count: number, most: number) {
  const reference = referenceBoards(file);
  const boards = (reference ?? seededBoards(size, count)).slice(0, quickly(count));
  const length = mean((await solveAll(boards, BUDGET_MS)).lengths);
  const optima = boards.flatMap(({ optimal }) => optimal ?? []);
  const result = `mean ${length.toFixed(2)}${optima.length > 0 ? ` (optimal ${mean(optima).toFixed(2)})` : ''}`;
  const name = `${boards.length} ${reference ? title : 'seeded'} ${size}x${size}`;
  printRow(name, result, `at most ${most}`, reference && !isQuick ? length <= most : undefined);
}

async function benchDeepCubeA(size: number): Promise<void> {
  const count = process.argv.includes('--all') ? 100 : quickly(40);
  const boards = referenceBoards(`deepcubea-${size}x${size}`)?.slice(0, count);
  if (!boards) return;
  const length = mean((await solveAll(boards, BUDGET_MS)).lengths);
  const theirs = mean(boards.flatMap(({ deepcubea }) => deepcubea ?? []));
  printRow(`${count} of DeepCubeA's ${size}x${size}`, `mean ${length.toFixed(2)}`, `aim: below its ${theirs.toFixed(2)}`);
}

async function benchReview(strayMoves: number): Promise<void> {
  const [{ tiles }] = seededBoards(4, 1);
  const stray = wander(tiles, strayMoves, createRandom('review'));
  const moves = stray.moves + (await solve(stray.boards[strayMoves])).moves;
  const search = await jobs.distances({ tiles, moves });
  const started = performance.now();
  const points = finish(search, { budgetMs: PROOF_BUDGET_MS });
  const time = performance.now() - started;
  const result = `${points.filter(({ exact }) => exact).length} of ${points.length} points exact in ${seconds(time)}`;
  printRow(`Review of a ${moves.length}-move 4x4 game`, result, 'at most 15 s', time <= 15_000);
}

async function benchSmallest(): Promise<void> {
  const boards = [...distancesFromGoal(3)].filter((_, index) => !isQuick || index % 50 === 0);
  let right = 0;
  for (const [key, distance] of boards) {
    const { moves, optimal } = await solve(tilesOf(key));
    right += Number(optimal && moves.length === distance && solves(tilesOf(key), moves));
  }
  printRow(`${boards.length} 3x3`, `${right} optimal`, 'all optimal', right === boards.length);
}

console.log('| Boards | Result | Target |\n| --- | --- | --- |');
await benchProofs();
await benchHardest();
await benchMean("of Korf and Felner's", 'korf-felner-24', 5, 50, 103);
await benchMean('uniform', 'uniform-6x6', 6, 100, 184);
await benchMean('uniform', 'uniform-7x7', 7, 100, 312);
await benchMean('uniform', 'uniform-8x8', 8, 100, 485);
await benchDeepCubeA(6);
await benchDeepCubeA(7);
await benchReview(150);
if (!isQuick) await benchReview(10_000);
const latest = Math.max(...budgetShares);
printRow('Latest answer', `${Math.round(100 * latest)}% of its budget`, 'at most 125%', latest <= 1.25);
const memory = (process.resourceUsage().maxRSS * 1024 - memoryBefore) / 1e6;
printRow('Peak memory added', `${Math.round(memory)} MB`, 'under 150 MB', memory < 150);
// Last, because the table of right answers takes more memory than the solver does.
await benchSmallest();

console.log();
await import('./teach.ts');
console.log();
await import('./daily.ts');
