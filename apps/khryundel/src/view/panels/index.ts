// The three dialogs behind the menu. They load together, when one is first asked for.
import './panels.css';

export { openHelp } from './help.ts';
export { openLife } from './life.ts';
export { openSenses } from './senses.ts';
