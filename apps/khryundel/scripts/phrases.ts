// Reads the files of labelled phrases.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const TALK = join(import.meta.dirname, '../src/rules/talk');

/** A file's lines, each split at its tabs. */
export const rowsOf = (file: string): string[][] => readFileSync(file, 'utf8').trim()
  .split(/[\r\n]+/).map((line) => line.split('\t').map((cell) => cell.trim()));

export const rowsIn = (folder: string, names = /\.tsv$/): string[][] => readdirSync(join(TALK, folder))
  .filter((name) => names.test(name))
  .flatMap((name) => rowsOf(join(TALK, folder, name)));
