import type { Goal } from '../../solver/method/goal.ts';

function goalSentence({ kind, stage, tiles: [tile, next] }: Goal): string {
  const [first, last] = stage.tiles;
  const isRow = stage.kind === 'row-end';
  switch (kind) {
    case 'round': return `Проведите пустую клетку в рамку, не трогая плитку ${tile}.`;
    case 'carry': return `Ведите плитку ${tile} в рамку: освобождайте клетку у неё на пути.`;
    case 'park': return `Конец ${isRow ? 'ряда' : 'столбца'} ставят парой: сначала приведите ${last} на место плитки ${first}.`;
    case 'free': return `Плитка ${first} застряла: уведите её в рамку, на две клетки ${isRow ? 'ниже' : 'правее'} угла.`;
    case 'return': return `Верните ${last} на место плитки ${first}, а саму ${first} не трогайте.`;
    case 'bring': return `Теперь поставьте ${first} ${isRow ? `прямо под ${last}` : `справа от ${last}`}, не сдвигая ${last}.`;
    case 'roll': return `Заведите пустую клетку в рамку и вкатите обе плитки: ${tile}, за ней ${next}.`;
    case 'spin': return 'Двигайте три последние плитки по кругу, пока они не встанут на места.';
  }
}

export default {
  goal: goalSentence,
  strayed: { wandered: 'Путь показан стрелками.', disturbed: 'Сдвинулась плитка с замком.' },
  help: {
    watching: 'Подсказка', aiming: 'Показать путь', pointing: 'Сделать за меня', playing: 'Дальше я',
  },
  /** For a screen reader, which cannot see the frame and the line. */
  target: (row: number, column: number) => `Рамка: ряд ${row}, столбец ${column}.`,
  path: (tiles: readonly number[]) => `Сдвиньте по очереди: ${tiles.join(', ')}.`,
  keys: 'Клавиши (куда едет плитка):',
  leave: 'Закончить обучение',
};
