import type { Stage } from '../../solver/method/stages.ts';

function stageName({ kind, tiles }: Stage): string {
  switch (kind) {
    case 'tile': return `Плитка ${tiles[0]}`;
    case 'row-end': return `Конец ряда, ${tiles.join('\u00a0и\u00a0')}`;
    case 'column-end': return `Конец столбца, ${tiles.join('\u00a0и\u00a0')}`;
    case 'corner': return 'Последний угол';
  }
}

export default {
  name: stageName,
  title: 'Этапы сборки',
  open: 'Этапы',
  byMoves: 'Больше всего лишних ходов',
  byTime: 'Дольше всего',
  byBoth: 'Главная потеря ходов и времени',
  cost: (moves: string, par: number, time: string) => `${moves} при норме ${par}, ${time}`,
  withinPar: 'Ни на одном этапе вы не превысили норму.',
  drill: 'Отработать',
  columns: ['Этап', 'Ходы', 'Норма', 'Время'],
  aboutPar: 'Норма — сколько ходов тратит школьный способ из той же позиции. Нажмите на этап, чтобы пройти его заново.',
};
