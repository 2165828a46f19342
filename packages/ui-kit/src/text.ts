import { texts } from './language.ts';
import { en } from './text/en.ts';
import { ru } from './text/ru.ts';

/** The words that every game's first screen shares. Lazy parts carry their own. */
export const kitText = texts(ru, en);
