import { emit, framed } from '@igroteka/ui-kit/host';
import { openPage } from '@igroteka/ui-kit/page';
import { choiceParameter } from '@igroteka/ui-kit/parameters';
import { present } from '@igroteka/ui-kit/presence';
import { emptyStats, PACES } from './rules/pet.ts';
import { createGame } from './state/game.ts';
import { call } from './view/calls.ts';
import { showScreen } from './view/screen.ts';

const page = openPage('khryundel');
const game = createGame({
  store: page.store,
  pace: choiceParameter('pace', PACES) ?? 'normal',
  embedded: framed,
  present,
  onCall: call,
});
showScreen(page, game);

game.news.subscribe((news) => {
  const pet = game.pet.value;
  if (news?.moment === 'born') emit('start', { category: pet.pace });
  if (news?.moment === 'died') emit('end', { result: 'died', ageMs: pet.age, cause: emptyStats(pet) });
});
