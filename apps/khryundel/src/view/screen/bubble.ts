// Draws his words: the line that he is saying, or else the one that goes with his state.
import { html, nothing } from 'lit-html';
import { emptyStats, type Pet } from '../../rules/pet.ts';
import type { Line } from '../../state/speech.ts';
import { dozeLine } from '../../text/advice.ts';
import { text } from '../../text/index.ts';

export const epitaph = (pet: Pet): string => `${text.value.friends(pet.age)} ${text.value.lacked(emptyStats(pet))}`;

function standing(pet: Pet, isMinimal: boolean): string | undefined {
  if (pet.holiday === 'chosen') return text.value.says.packed;
  return pet.dozing && pet.activity === 'sleeping' ? dozeLine(isMinimal) : undefined;
}

/** Help has a card of its own (`view/talk/talk.ts`), since the controls may cover this bubble. */
export function bubble(line: Line | undefined, pet: Pet, isMinimal: boolean): unknown {
  if (line?.tone === 'help') return nothing;
  const words = line?.text() ?? standing(pet, isMinimal);
  return words ? html`<p class="bubble" data-says>${words}</p>` : nothing;
}
