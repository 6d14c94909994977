export const safety = {
  'change.restricted-ask':
    'Режим «Спрашивать» для {servers}, {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}}: {tools}',
  'change.restricted-off':
    'Выключено у {servers}, {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}}: {tools}',

  'safety.about': 'Что доступно каждому серверу и что запускается без вопроса',
  'safety.count': 'Серверов, у которых версия не закреплена или изменения идут без вопроса: {count, number}',
  'safety.tab.servers': 'Серверы',
  'safety.tab.unasked': 'Инструменты без вопроса',
  'safety.loading': 'Чтение серверов…',
  'safety.unread': 'Не удалось прочитать серверы',
  'safety.no-servers': 'Серверов пока нет',
  'safety.no-servers.hint': 'Добавьте сервер, и здесь появится, что он может делать.',

  'safety.column.server': 'Сервер',
  'safety.column.unasked': 'Без вопроса',
  'safety.column.files': 'Файлы',
  'safety.column.network': 'Сеть',
  'safety.column.version': 'Версия',
  'safety.column.tool': 'Инструмент',
  'safety.column.does': 'Что делает',
  'safety.column.because': 'Почему без вопроса',
  'safety.off': 'Выключен',
  'safety.review': 'Открыть',
  'safety.confine': 'Песочница',
  'safety.change': 'Изменить',
  'safety.opened.project': 'проект',
  'safety.opened.read': 'Чтение: {folders}',
  'safety.opened.write': 'Запись: {folders}',
  'safety.unpinned': 'Не закреплена',
  'safety.reported': 'Сообщает {version}',
  'safety.reported.hint': 'Версия со слов сервера. Здесь можно обновлять только пакеты npx и uvx.',

  'safety.unasked.unknown': 'Нет данных',
  'safety.unasked.anything': 'Любой',
  'safety.unasked.unlisted': 'список неизвестен',
  'safety.unasked.none': 'Ни один из {callable, number}',
  'safety.unasked.some': '{count, number} из {callable, number}',
  'safety.unasked.reads': 'только чтение',
  'safety.unasked.changes': '{changing, plural, one {# меняет} few {# меняют} many {# меняют} other {# меняют}} данные',
  'safety.unasked.outdated': '{text} (устарело)',
  'safety.unlisted':
    'Инструменты {servers} неизвестны или относятся к прежней команде. Без вопроса может запускаться больше.',
  'safety.unlisted.check': 'Проверить',
  'safety.outdated': 'Устарело',
  'safety.approvals.skipped':
    'Codex никогда не спрашивает и имеет полный доступ, поэтому без вопроса запускается любой инструмент, даже в режиме «Спрашивать». Выключите ненужные.',
  'safety.approvals.refused':
    'Codex настроен никогда не спрашивать, поэтому отклоняет инструменты, которым нужно ваше одобрение.',
  'safety.approvals.model': 'Там, где Codex спросил бы вас, решает другая модель. Такие инструменты здесь не учтены.',

  'safety.does.unsaid': 'Может менять',
  'safety.does.hint':
    'Так заявляет сам сервер, и это не проверяется. Инструмент без такого заявления может менять данные.',
  'safety.because.claim': 'Заявлен как безвредный',
  'safety.because.tool': 'Режим «Не спрашивать»',
  'safety.because.server': 'У сервера режим «Не спрашивать»',
  'safety.because.policy': 'Codex не спрашивает',
  'safety.summary':
    'Без вопроса: {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}}. {changing, plural, =0 {Все только читают.} one {# меняет данные.} few {# меняют данные.} many {# меняют данные.} other {# меняют данные.}}',
  'safety.filter': 'Показать инструменты',
  'safety.filter.all': 'Все серверы',
  'safety.select': 'Выбрать {tool} сервера {server}',
  'safety.select-changing': 'Выбрать меняющие данные',
  'safety.turn-off': 'Выключить',
  'safety.all-ask': 'Ни один известный инструмент не запускается без вопроса',
};
