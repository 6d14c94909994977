export const launcherProblems = {
  'share-windows':
    'В Windows серверы запускаются только как обычно. Мгновенный и общий запуск работают в Linux, macOS и WSL.',
  'share-not-local': '{server} нельзя запускать через Patchbay: он работает не на этом компьютере.',
  'share-not-user': '{server} нельзя запускать через Patchbay: он не определён в конфиге пользователя.',
  'share-overridden':
    '{server} нельзя запускать через Patchbay: его команда или аргументы заданы и в {file}. Сначала уберите их оттуда.',
  'share-allowlist':
    '{server} нельзя запускать через Patchbay: администратор разрешил в {file} только его собственную команду.',
  'share-variable':
    '{server} нельзя запускать через Patchbay: его переменная {variable} по пути пропала бы или изменилась.',
  'share-equals': '{server} нельзя запускать через Patchbay: в его команде есть «=».',
  'share-own-cwd': 'У {server} задана своя рабочая папка (cwd). Измените или удалите эту настройку.',
  'share-edit-elsewhere':
    '{server} запускается через Patchbay, поэтому его команду и аргументы можно менять только в конфиге пользователя.',
  'share-ended':
    '{server} теперь запускается как обычно: через Patchbay запускаются только серверы из конфига пользователя.',
  'share-elsewhere':
    '{server} настроен из другой папки Patchbay. Чтобы использовать эту, верните обычный запуск и выберите способ заново.',
  'share-consequences': 'Каждый Codex, использующий {server}, видит одно состояние, например открытый браузер.',
  'share-not-served': 'Фоновый процесс Patchbay не запущен. Его запустит следующий чат Codex.',
  'share-no-copy': 'Patchbay не держит для Codex ни одного процесса {server}.',
  'share-nothing-unused': 'У {server} нет заведомо неиспользуемых инструментов.',
  'sharing-needs-program':
    'Для мгновенного и общего запуска нужна программа {program}. Установите её и повторите попытку.',
  'sharing-failed': 'Patchbay не смог подготовить мгновенный и общий запуск: {detail}',
  'shared-restart-asked': 'Перезапущен по запросу',
  'shared-handshake-changed': 'Отклонил подключение, которое раньше принимал',
  'share-relative':
    '{server} не может работать в вашей домашней папке: путь «{path}» в его команде задан относительно проекта. Сделайте путь абсолютным или задайте серверу рабочую папку.',
  'share-broken-by-override':
    '{server} не запускается там, где действует {file}: этот файл меняет команду запуска через Patchbay. Верните обычный запуск.',
  'share-broken-by-allowlist':
    'Codex блокирует {server}: администратор разрешил в {file} его команду, но не запуск через Patchbay. Верните обычный запуск.',
  'shared-stuck': 'Не отвечал дольше, чем может длиться вызов',
};

export const launcher = {
  'change.instant-on': '{server} запускается мгновенно',
  'change.instant-some':
    'Включён мгновенный запуск {count, plural, one {# сервера} few {# серверов} many {# серверов} other {# серверов}}',
  'change.instant-all': 'Все серверы запускаются мгновенно',
  'change.instant-none': 'Мгновенный запуск выключен для всех серверов',
  'change.usual': '{server} запускается как обычно',
  'change.usual-all': 'Все серверы запускаются как обычно',
  'change.share-on': '{server} сделан общим',
  'change.share-off': '{server} больше не общий',
  'change.share-none': 'Общий режим выключен для всех серверов',
  'change.share-pin': 'Теперь у всех проектов один процесс {server}',
  'change.share-unpin': 'Теперь у каждого проекта свой процесс {server}',
  'change.unused-off':
    'У {server} {count, plural, one {выключен # неиспользуемый инструмент} few {выключено # неиспользуемых инструмента} many {выключено # неиспользуемых инструментов} other {выключено # неиспользуемых инструмента}}',

  'launcher.error.start-failed': 'Сервер не запустился ({reason}). Этот запрос не отправлен.',
  'launcher.error.interrupted':
    'Фоновый процесс Patchbay завершился во время этого запроса, а с ним и сервер. Запрос не повторялся, и неизвестно, подействовал ли он. Следующий получит новый процесс.',
  'launcher.error.nobody-asked':
    'Никто не ответил: чат, которому задан вопрос, неизвестен или закрыт. Серверу, который задаёт вопросы, нужен мгновенный запуск, а не общий.',
  'launcher.error.crashed':
    'Сервер завершился во время этого запроса ({reason}). Запрос не повторялся, и неизвестно, подействовал ли он. Patchbay перезапустит сервер для следующего.',
  'launcher.error.restart-failed':
    'Сервер завершился, и Patchbay не смог его перезапустить ({reason}). Этот запрос не отправлен.',

  'launcher.saves': 'Каждый новый Codex экономит на его запуске {seconds, number, ::.#} с.',
  'launcher.how': 'Способ запуска',
  'launcher.usual': 'Как обычно',
  'launcher.usual.about':
    'Каждый новый Codex запускает его и ждёт, даже если он не понадобится. Следующие чаты того же Codex и так быстрые, если сервер не обязательный.',
  'launcher.instant': 'Мгновенно',
  'launcher.instant.about':
    'Codex сразу получает его инструменты в любой папке. Свой процесс чата запускается при первом вызове и заново после падения.',
  'launcher.instant.required': 'Он обязательный, поэтому каждый чат всё равно ждёт настоящего запуска.',
  'launcher.shared': 'Общий',
  'launcher.shared.about':
    'Один процесс работает для всех чатов в папке. Все они видят одно состояние, например открытый браузер.',
  'launcher.recommended': 'рекомендуется',
  'launcher.asks':
    '{server} задал вопрос, но Patchbay не смог определить, какому чату. При мгновенном запуске каждый вопрос попадает в свой чат.',
  'launcher.asks.title': 'Вопрос остался без ответа',
  'launcher.make-instant': 'Запускать мгновенно',
  'launcher.notification.failed': '{server} не запустился, когда понадобился чату',
  'launcher.notification.broken': '{server} не может запускаться через Patchbay',
  'launcher.notification.click': 'Нажмите, чтобы вернуть обычный запуск.',
  'launcher.state.silent': 'Не отвечает',
  'launcher.pin': 'Один процесс на все проекты',
  'launcher.pin.about': 'Работает в вашей домашней папке. Иначе у каждой папки проекта будет свой процесс.',
  'launcher.pin.own': 'Где он работает, задаёт настройка «Рабочая папка».',
  'launcher.login': 'Запускать Patchbay при входе в систему',
  'launcher.login.about': 'Тогда общие серверы будут готовы ещё до первого запуска Codex.',
  'launcher.restart': 'Перезапустить',
  'launcher.unavailable': 'Возможен только обычный запуск',
  'launcher.copies': 'Процессы',
  'launcher.no-copies':
    'Запущенных нет. {clients, plural, =0 {Чат запустит процесс, когда он понадобится.} one {# чат видит инструменты и без процесса.} few {# чата видят инструменты и без процесса.} many {# чатов видят инструменты и без процесса.} other {# чата видят инструменты и без процесса.}}',
  'launcher.state.starting': 'Запуск',
  'launcher.state.ready': 'Готов',
  'launcher.state.restarting': 'Перезапуск',
  'launcher.state.failed': 'Всё время падает',
  'launcher.clients': '{clients, plural, =0 {нет чатов} one {# чат} few {# чата} many {# чатов} other {# чата}}',
  'launcher.memory': '{megabytes, number} МБ',
  'launcher.restarts':
    '{restarts, plural, =0 {без перезапусков} one {# перезапуск} few {# перезапуска} many {# перезапусков} other {# перезапуска}}',
  'remedy.unshare': 'Запускать как обычно',
};
