export default {
  notFound: {
    fair: {
      cause: 'Поле без угадывания подобрать не удалось: мины стоят слишком тесно.',
      offer: 'Играть на случайном поле',
    },
    tricky: {
      cause: 'Поле с узлами подобрать не удалось: для такого размера мин слишком мало или слишком много.',
      offer: 'Играть без узлов',
    },
  },
  opened: (count: number) => `Открыто клеток: ${count}`,
  marked: (look: string, left: number) => `${look}, осталось мин: ${left}`,
  cleared: (time: string) => `Поле разминировано за ${time}`,
  blown: 'Здесь была мина. Партия проиграна',
  place: (place: number) => (place === 1 ? 'Новый рекорд!' : `${place}-е место в рекордах`),
  untied: (count: number) => `Развязано узлов: ${count}`,
  sameBoard: 'То же поле заново',
  takeBack: 'Вернуть ход',
};
