export default {
  category: 'Поле',
  place: '№',
  outcome: 'Итог',
  time: 'Время',
  date: 'Дата',
  replay: 'Повтор',
  won: 'Победа',
  unranked: 'Вне зачёта',
  lost: 'Поражение',
  gone: 'Запись этой партии не сохранилась.',
};
