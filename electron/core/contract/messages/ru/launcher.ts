export const launcherProblems = {
  'share-windows': 'В Windows серверы нельзя сделать общими. Лаунчеру нужна оболочка POSIX, как в Linux, macOS и WSL.',
  'share-not-local': '{server} нельзя сделать общим: Codex не запускает его на этом компьютере.',
  'share-not-user': '{server} нельзя сделать общим: он не определён в конфиге пользователя.',
  'share-overridden':
    '{server} нельзя сделать общим: его command или args заданы и в {file}. После слияния с настройками лаунчера ничего бы не запустилось.',
  'share-allowlist':
    '{server} нельзя сделать общим: его команда указана в списке разрешённых в {file}. Codex заблокировал бы лаунчер.',
  'share-variable':
    '{server} нельзя сделать общим: оболочка лаунчера отбросила бы или изменила его переменную {variable}.',
  'share-equals': '{server} нельзя сделать общим: из-за «=» лаунчер принял бы его команду за переменную.',
  'share-own-cwd': 'У {server} есть свой cwd, который и задаёт рабочую папку. Измените или удалите его.',
  'share-edit-elsewhere': '{server} общий, поэтому его command и args можно менять только в конфиге пользователя.',
  'share-ended': '{server} больше не общий: сделать сервер общим можно только в конфиге пользователя.',
  'share-elsewhere':
    '{server} сделан общим из другой папки Patchbay, поэтому здесь Codex запускает его напрямую. Чтобы использовать эту, выключите и снова включите общий режим.',
  'share-consequences':
    'Каждый Codex, использующий {server}, видит одно состояние, например открытый браузер. При закрытии Patchbay подключённые чаты его теряют.',
  'share-not-served':
    'Patchbay не запущен, поэтому Codex запускает свои копии. Откройте приложение или выполните «patchbay serve».',
  'share-no-copy': 'Общая копия {server} не запущена.',
  'share-nothing-unused': 'У {server} нет заведомо неиспользуемых инструментов.',
  'sharing-needs-program': 'Для общего режима нужна программа {program}, которой нет в системе.',
  'sharing-failed': 'Общий режим недоступен, поэтому Codex запускает свои копии: {detail}',
  'shared-restart-asked': 'Перезапущен по запросу',
  'shared-handshake-changed': 'Отклонил рукопожатие, которое раньше принимал',
  'share-relative':
    '{server} не может работать в вашей домашней папке: путь «{path}» в его команде задан относительно проекта. Сделайте путь абсолютным или задайте серверу свой cwd.',
  'share-broken-by-override':
    '{server} не запускается там, где действует {file}. Он общий, и command или args из этого файла смешиваются с настройками программы запуска. Отключите общий доступ.',
  'share-broken-by-allowlist':
    'Codex блокирует {server}, потому что он общий: список разрешённых в {file} допускает его команду, но не программу запуска. Отключите общий доступ.',
  'shared-stuck': 'Перестал отвечать после вызова, который так и не завершил',
};

export const launcher = {
  'change.share-on': '{server} сделан общим',
  'change.share-off': '{server} больше не общий',
  'change.share-none': 'Общий режим выключен для всех серверов',
  'change.share-pin': 'Теперь у всех проектов одна копия {server}',
  'change.share-unpin': 'Теперь у каждого проекта своя копия {server}',
  'change.unused-off':
    'У {server} {count, plural, one {выключен # неиспользуемый инструмент} few {выключено # неиспользуемых инструмента} many {выключено # неиспользуемых инструментов} other {выключено # неиспользуемых инструмента}}',

  'launcher.error.crashed':
    'Сервер завершился во время этого запроса ({reason}). Запрос не повторялся, и неизвестно, подействовал ли он. Patchbay перезапустит сервер для следующего.',
  'launcher.error.restart-failed':
    'Сервер завершился, и Patchbay не смог его перезапустить ({reason}). Этот запрос не отправлен.',

  'launcher.switch': 'Держать запущенным и общим',
  'launcher.about':
    'Patchbay держит этот сервер запущенным и перезапускает после падения. Каждый Codex подключается к нему, а не запускает свой.',
  'launcher.saves': 'Каждый новый чат экономит на его запуске {seconds, number, ::.#} с.',
  'launcher.caveat.state': 'Все его клиенты видят одно состояние, например открытый браузер.',
  'launcher.caveat.quit':
    'При закрытии Patchbay подключённые чаты теряют сервер. Чаты демона Codex восстанавливают его сами. Без Patchbay новый Codex запускает свою копию.',
  'launcher.pin': 'Одна копия на все проекты',
  'launcher.pin.about': 'Работает в вашей домашней папке. Иначе у каждой папки проекта будет своя копия.',
  'launcher.pin.own': 'Рабочую папку задаёт его настройка cwd.',
  'launcher.login': 'Запускать Patchbay при входе в систему',
  'launcher.login.about': 'Тогда общие серверы будут готовы ещё до первого запуска Codex.',
  'launcher.offer': 'Долгий запуск. Держать наготове…',
  'launcher.restart': 'Перезапуск копий',
  'launcher.quit':
    '{clients, plural, one {# подключение Codex использует} few {# подключения Codex используют} many {# подключений Codex используют} other {# подключения Codex используют}} общий сервер. Всё равно выйти?',
  'launcher.quit.detail':
    'Открытые чаты потеряют эти серверы и их состояние. Чаты демона Codex запустят свои копии; любой другой Codex придётся перезапустить.',
  'launcher.quit.stay': 'Не выходить',
  'launcher.quit.go': 'Выйти',
  'launcher.unavailable': 'Общий режим недоступен',
  'launcher.copies': 'Копии',
  'launcher.no-copies': 'Запущенных копий нет. Следующий чат Codex запустит одну.',
  'launcher.state.starting': 'Запуск',
  'launcher.state.ready': 'Готова',
  'launcher.state.restarting': 'Перезапуск',
  'launcher.state.failed': 'Всё время падает',
  'launcher.clients':
    '{clients, plural, =0 {нет клиентов} one {# клиент} few {# клиента} many {# клиентов} other {# клиента}}',
  'launcher.memory': '{megabytes, number} МБ',
  'launcher.restarts':
    '{restarts, plural, =0 {без перезапусков} one {# перезапуск} few {# перезапуска} many {# перезапусков} other {# перезапуска}}',
  'launcher.usage': 'Вызовы',
  'launcher.usage.since': 'С {since, date, medium} хранятся только счётчики, без аргументов и результатов.',
  'launcher.no-calls': 'Вызовов пока не было.',
  'launcher.column.tool': 'Инструмент',
  'launcher.column.calls': 'Вызовы',
  'launcher.column.errors': 'Ошибки',
  'launcher.column.time': 'Сред. / макс., мс',
  'launcher.column.size': 'Токены: сред. / макс.',
  'launcher.column.limit': 'Лимит',
  'launcher.count': '{count, number}',
  'launcher.mean-and-most': '{mean, number} / {most, number}',
  'launcher.over-limit': 'больше {count, number}',
  'launcher.unused': 'Не вызывались: {tools}',
  'launcher.unused-off':
    'Выключить {count, plural, one {# неиспользуемый} few {# неиспользуемых} many {# неиспользуемых} other {# неиспользуемых}}',
  'remedy.unshare': 'Отключить общий доступ',
};
