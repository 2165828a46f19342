import repertoire from './repertoire.ts';
import replies from './replies.ts';

export default {
  field: 'Фраза для Хрюнделя',
  placeholder: 'Напишите ему…',
  send: 'Сказать',
  phrases: 'Готовые фразы',
  hearing: 'слышит',
  heard: 'услышал',
  consent: {
    question: 'Хочешь говорить вслух? Твой голос может уйти через интернет создателям браузера. Сначала спроси взрослого.',
    yes: 'Включить микрофон',
    no: 'Без микрофона',
  },
  dismissHelp: 'Понятно',
  microphone: {
    off: 'Микрофон выключен',
    asking: 'Включаем микрофон…',
    open: 'Микрофон включён, говорите',
    missing: 'Этот браузер не понимает речь',
    refused: 'Доступ к микрофону запрещён',
    'no-microphone': 'Микрофон не найден',
    offline: 'Для распознавания речи нужна сеть',
    broken: 'Распознавание речи не работает',
  },
  script: { ...repertoire, replies },
};
