// The texts of the first screen. Each part that loads later has a file of its own beside this one.
import { texts } from '@igroteka/ui-kit/language';
import { en } from './en.ts';
import { ru } from './ru.ts';

export const text = texts(ru, en);
