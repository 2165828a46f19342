export default {
  noFairBoard: 'Поле без угадывания подобрать не удалось: мины стоят слишком тесно.',
  takeClassic: 'Играть на случайном поле',
  opened: (count: number) => `Открыто клеток: ${count}`,
  marked: (look: string, left: number) => `${look}, осталось мин: ${left}`,
  cleared: (time: string) => `Поле разминировано за ${time}`,
  blown: 'Здесь была мина. Партия проиграна',
  place: (place: number) => (place === 1 ? 'Новый рекорд!' : `${place}-е место в рекордах`),
  takeBack: 'Вернуть ход',
};
