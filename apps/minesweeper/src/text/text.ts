import { texts } from '@igroteka/ui-kit/language';
import { en } from './en.ts';
import { ru } from './ru.ts';

/** The words of the first screen. Each lazy part has its own file beside this one. */
export const text = texts(ru, en);
