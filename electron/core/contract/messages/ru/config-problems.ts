export const configProblems = {
  'file-unreadable': 'Не удалось прочитать файл: {reason}',
  'file-too-large': 'Файл слишком большой: Patchbay читает до {megabytes} МБ.',
  'not-a-file': 'Это канал, сокет или устройство, а Patchbay читает только файлы.',
  'nested-too-deeply':
    'Слишком глубокая вложенность в файле: Patchbay читает до {limit, plural, one {# уровня} few {# уровней} many {# уровней} other {# уровней}}.',
  'too-many-servers': 'В файле слишком много серверов: Patchbay читает до {limit, number}.',
  'not-json': 'Это не обычный JSON: нужен UTF-8 без метки порядка байтов, комментариев и висячих запятых.',
  'plugin-bad-key': 'Codex пропускает плагин, у которого {key} отсутствует, некорректен или неизвестен Codex.',
  'plugin-unread': 'Серверы плагина {plugin} пропущены. {reason}',
  'not-utf8': 'Файл не в UTF-8, а другого Codex не читает.',
  'toml-syntax': `Некорректный TOML: {reason, select,
    unfinished {не закрыта кавычка или скобка}
    comma {пропущена запятая или закрывающая скобка}
    twice {это имя уже задано выше}
    trailing {после значения есть лишний текст}
    name {имя пусто, требует кавычек или после него нет = или ]}
    escape {обратная косая черта в двойных кавычках не удвоена}
    control {не закрыта кавычка или есть невидимый символ}
    deep {списки или таблицы вложены слишком глубоко}
    other {значение пропущено или записано неверно, например текст без кавычек}}.`,
  'wrong-value': 'В {key} ожидается {expected}, а не {found}.',
  'key-forbidden': 'Codex не принимает {key}.',
  'key-missing': 'В {table} нужен ключ {key}.',
  'key-needs': '{key} работает только вместе с {other}.',
  'no-transport': 'У сервера «{server}» нет ни command, ни url.',
  'both-transports': 'У сервера «{server}» есть и command, и url.',
  'key-of-http': '{key} — для серверов с url, а у «{server}» задан command.',
  'key-of-stdio': '{key} — для серверов с command, а у «{server}» задан url.',
  'bearer-token': 'Codex не принимает bearer_token. Укажите имя переменной в bearer_token_env_var.',
  'helper-not-absolute': 'При заданном http_headers_helper_env_vars в http_headers_helper нужен абсолютный путь.',
  'bad-variable-name': '«{name}» не может быть именем переменной.',
  'retired-profile': 'Codex больше не принимает ключ profile на верхнем уровне.',
  'value-too-new': 'Codex {version} не принимает {value} в {key}. Нужен Codex {since} или новее.',
  'key-too-new': 'Codex {version} игнорирует {keys}. Нужен Codex {since} или новее.',
  'codex-too-old': 'Codex {version} старше {oldest} — первой версии, которую поддерживает Patchbay.',
  'status-too-new': 'Codex {version} не может ответить, не запустив все серверы. Нужен Codex {since} или новее.',
  'codex-rejects': 'Codex отклоняет конфиг: {reason}',
  'legacy-profile-table': 'Codex не принимает профиль «{profile}», пока есть эта старая таблица с тем же именем.',
  'enterprise-split':
    '«{server}» использует корпоративный вход, поэтому все настройки его подключения должны быть в одном файле, причём не в файле проекта.',
  'helper-variables-misplaced':
    'http_headers_helper_env_vars должен стоять рядом с url и командой заголовков, причём не в файле проекта.',
  'codex-disagrees':
    'Ваш Codex загружает этот конфиг, хотя известная Patchbay версия не загрузила бы: {reason} Patchbay следует вашему Codex и пропускает то, что не может прочитать.',

  'utf-16': 'Файл сохранён в UTF-16, а Codex читает только UTF-8.',
  'null-bytes': 'В файле есть нулевые байты: так бывает, когда PowerShell дописывает текст в UTF-16.',
  'lone-cr': 'Строка кончается одиночным возвратом каретки, а TOML не считает его концом строки.',
  'merge-conflict': 'В файле остались маркеры конфликта слияния.',
  'invisible-character': 'В этой строке есть невидимый символ, например неразрывный пробел.',
  'not-a-comment': 'Для TOML эта строка не комментарий: комментарии начинаются с #.',
  'curly-quotes': 'Это типографские кавычки, а TOML принимает только прямые.',
  'windows-backslashes':
    'В двойных кавычках каждая обратная косая черта этого пути Windows начинает escape-последовательность.',
  'bad-escape': 'В двойных кавычках обратная косая черта начинает escape-последовательность, а такой в TOML нет.',
  'split-header': 'Внутри скобок этого заголовка стоит комментарий или перенос строки.',
  'colon-for-equals': 'В TOML между ключом и значением ставится =, а не двоеточие.',
  'stray-comma': 'В этой строке лишняя запятая или точка с запятой.',
  'unquoted-key': 'Имени нужны кавычки, если в нём есть что-то кроме A–Z, цифр, - и _.',
  'unquoted-text': 'Это значение не в кавычках и не является числом, true или false.',
  'unclosed-quote': 'В этой строке не закрыта кавычка.',
  'unclosed-bracket': 'Не закрыта скобка.',
  'missing-comma': 'Между двумя элементами пропущена запятая.',
  'pasted-json': 'Это JSON другого клиента, а Codex читает TOML.',
  'duplicate-key': 'Ключ {key} задан дважды.',
  'duplicate-table': 'Таблица {key} определена дважды.',
  'reopened-table': 'Таблица {key} записана выше в фигурных скобках, а такую таблицу нельзя дополнять.',
  'dotted-name': 'Без кавычек каждая точка в имени «{name}» начинает вложенную таблицу.',
  'plugin-entry': '«{server}» входит в плагин {plugin}, поэтому его настройки должны быть в разделе плагина.',
  'command-is-list': 'Команда «{server}» задана списком. Codex ожидает программу в command, а остальное — в args.',
  'list-of-tables': '{key} записан как список таблиц, а Codex ожидает таблицу.',
  'quoted-value': 'В {key} ожидается {expected}, а {found} — это текст.',
  'unquoted-value': 'В {key} ожидается {expected}, а не {found}.',
  'not-whole-number': 'В {key} ожидается целое число, а в {found} есть десятичная точка.',
  'zero-limit': 'Лимит вывода {tool} равен 0, а Codex не принимает значения меньше 1.',
  'missing-file': 'В {key} указан несуществующий файл. Codex сообщает: {reason}',

  'escapes-in-path':
    'В двойных кавычках обратные косые черты этого пути Windows превращаются в переносы строк, табуляции и тому подобное.',
  'ignored-table':
    'Codex игнорирует {count, plural, =1 {сервер} one {# сервер} few {# сервера} many {# серверов} other {# сервера}} в {table}. Он читает только mcp_servers.',
  'disabled-ignored': 'В Codex нет ключа disabled, поэтому эта строка не выключает «{server}».',
  'tool-enabled-ignored': 'У инструмента нет ключа enabled, поэтому это не выключает {tool} сервера «{server}».',
  'headers-ignored': 'Codex игнорирует headers и отправляет только http_headers.',
  'misspelt-key': 'Codex игнорирует {key}. Может быть, {name}?',
  'misplaced-key': '{key} — настройка верхнего уровня. Здесь она относится к «{server}», и Codex её игнорирует.',
  'ignored-key': 'Codex игнорирует {key}.',
  'placeholder-as-text': 'Codex не подставляет переменную {variable}: {key} используется как есть.',
  'unstartable-name':
    'Codex показывает «{server}» в списке, но не запускает. Имя может содержать латинские буквы, цифры и _ : @ / . - и не может быть codex_apps.',
  'wrong-table': '{key} — настройка сервера «{server}», но стоит не в той таблице: {table}.',
};
