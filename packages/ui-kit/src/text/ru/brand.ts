export default {
  accent: 'Нужен цвет вида #rrggbb; в адресе знак # можно опустить.',
  background: 'Нужен цвет вида #rrggbb или слово transparent; в адресе знак # можно опустить.',
};
