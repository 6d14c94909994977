export const sharing = {
  'change.share-on': '{server} сделан общим',
  'change.share-off': '{server} больше не общий',
  'change.share-none': 'Общий режим выключен для всех серверов',
  'change.share-pin': 'Теперь у всех проектов одна копия {server}',
  'change.share-unpin': 'Теперь у каждого проекта своя копия {server}',
  'change.unused-off':
    'У {server} {count, plural, one {выключен # неиспользуемый инструмент} few {выключено # неиспользуемых инструмента} many {выключено # неиспользуемых инструментов} other {выключено # неиспользуемых инструмента}}',

  'sharing.error.crashed':
    'Сервер завершился во время этого запроса ({reason}). Запрос не повторялся, и неизвестно, подействовал ли он. Patchbay перезапустит сервер для следующего.',
  'sharing.error.restart-failed':
    'Сервер завершился, и Patchbay не смог его перезапустить ({reason}). Этот запрос не отправлен.',

  'sharing.switch': 'Держать запущенным и общим',
  'sharing.about':
    'Patchbay держит этот сервер запущенным и перезапускает после падения. Каждый Codex подключается к нему, а не запускает свой.',
  'sharing.saves': 'Каждый новый чат экономит на его запуске {seconds, number, ::.#} с.',
  'sharing.caveat.state': 'Все его клиенты видят одно состояние, например открытый браузер.',
  'sharing.caveat.quit':
    'При закрытии Patchbay подключённые чаты теряют сервер. Чаты демона Codex восстанавливают его сами. Без Patchbay новый Codex запускает свою копию.',
  'sharing.pin': 'Одна копия на все проекты',
  'sharing.pin.about': 'Работает в вашей домашней папке. Иначе у каждой папки проекта будет своя копия.',
  'sharing.pin.own': 'Рабочую папку задаёт его настройка cwd.',
  'sharing.login': 'Запускать Patchbay при входе в систему',
  'sharing.login.about': 'Тогда общие серверы будут готовы ещё до первого запуска Codex.',
  'sharing.offer': 'Долгий запуск. Держать наготове…',
  'sharing.restart': 'Перезапуск копий',
  'sharing.quit':
    '{clients, plural, one {# подключение Codex использует} few {# подключения Codex используют} many {# подключений Codex используют} other {# подключения Codex используют}} общий сервер. Всё равно выйти?',
  'sharing.quit.detail':
    'Открытые чаты потеряют эти серверы и их состояние. Чаты демона Codex запустят свои копии; любой другой Codex придётся перезапустить.',
  'sharing.quit.stay': 'Не выходить',
  'sharing.quit.go': 'Выйти',
  'sharing.unavailable': 'Общий режим недоступен',
  'sharing.copies': 'Копии',
  'sharing.no-copies': 'Запущенных копий нет. Следующий чат Codex запустит одну.',
  'sharing.state.starting': 'Запуск',
  'sharing.state.ready': 'Готова',
  'sharing.state.restarting': 'Перезапуск',
  'sharing.state.failed': 'Всё время падает',
  'sharing.clients':
    '{clients, plural, =0 {нет клиентов} one {# клиент} few {# клиента} many {# клиентов} other {# клиента}}',
  'sharing.memory': '{megabytes, number} МБ',
  'sharing.restarts':
    '{restarts, plural, =0 {без перезапусков} one {# перезапуск} few {# перезапуска} many {# перезапусков} other {# перезапуска}}',
  'sharing.usage': 'Вызовы',
  'sharing.usage.since': 'С {since, date, medium} хранятся только счётчики, без аргументов и результатов.',
  'sharing.no-calls': 'Вызовов пока не было.',
  'sharing.column.tool': 'Инструмент',
  'sharing.column.calls': 'Вызовы',
  'sharing.column.errors': 'Ошибки',
  'sharing.column.time': 'Сред. / макс., мс',
  'sharing.column.size': 'Токены: сред. / макс.',
  'sharing.column.limit': 'Лимит',
  'sharing.count': '{count, number}',
  'sharing.mean-and-most': '{mean, number} / {most, number}',
  'sharing.over-limit': 'больше {count, number}',
  'sharing.unused': 'Не вызывались: {tools}',
  'sharing.unused-off':
    'Выключить {count, plural, one {# неиспользуемый} few {# неиспользуемых} many {# неиспользуемых} other {# неиспользуемых}}',
  'remedy.unshare': 'Отключить общий доступ',
};
