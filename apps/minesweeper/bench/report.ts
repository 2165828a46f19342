// Tables in Markdown, and the targets that a run has missed.

export const scale = process.argv.includes('--quick') ? 0.2 : 1;

export function expectTarget(met: boolean, target: string): void {
  if (met) return;
  process.exitCode = 1;
  process.on('exit', () => console.log(`MISSED: ${target}`));
}

export const percentile = (values: number[], share: number): number => (
  [...values].sort((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)]
);
export const ms = (value: number): string => String(Number(value.toPrecision(2)));
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

export function printHead(...titles: string[]): void {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

export function timed<Result>(run: () => Result): { result: Result, time: number } {
  const started = performance.now();
  const result = run();
  return { result, time: performance.now() - started };
}

/** The peer reports its CPU time, so ours is taken in the same way. Other programs add little. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
