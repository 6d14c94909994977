const LOOKED_IN =
  '{where, select, shell {Patchbay искал в окружении вашей оболочки входа и в файле .env Codex.} both {Patchbay искал в своём окружении, в окружении вашей оболочки входа и в файле .env Codex.} shellOnly {Переменная есть в вашей оболочке входа, но не в окружении, в котором запущен Patchbay: Codex получит её только при запуске из этой оболочки.} other {Patchbay искал в окружении, в котором запущен, и в файле .env Codex.}}';
const WITHHELD =
  '{count, select, 0 {} other { У Codex есть {variables}, но он передаёт только перечисленные вами переменные.}}';
const FOR_ITS_AUTHOR = 'Исправить это может только автор сервера.';

export const diagnosis = {
  'advice.relative':
    'Путь относительный, поэтому Codex отсчитывает его от папки, в которой запущен. Эта проверка шла в {folder}.',
  'advice.name-invalid': 'Переименуйте сервер.',
  'advice.arguments-in-command': 'Codex не использует оболочку и считает весь этот текст именем одной программы.',
  'advice.arguments-joined': 'Codex не использует оболочку, поэтому каждое слово должно быть отдельным элементом args.',
  'advice.not-expanded': 'Codex не использует оболочку и передаёт текст как есть.',
  'advice.path-replaced': 'Codex ищет команду в PATH самого сервера. Её путь: {path}.',
  'advice.only-on-shell-path':
    'Путь программы: {path}. Codex найдёт её при запуске из вашей оболочки входа, но не из дока или меню приложений.',
  'advice.not-on-path': 'Путь программы: {path}, но Codex ищет только в папках из своего PATH.',
  'advice.not-on-desktop-path':
    '{where, select, shell {Ваша оболочка входа} other {Это окружение}} находит программу по пути {path}, поэтому в терминале сервер работает. Приложение Codex спрашивает новую оболочку входа и ждёт 5 секунд, а ваша за это время не сообщает ему эту папку.',
  'advice.runner-missing': 'Установите {product}. Если это уже сделано, укажите в команде полный путь к {program}.',
  'advice.not-executable': 'Запускайте файл интерпретатором. В Linux и macOS может хватить и chmod +x.',
  'advice.no-shebang': 'Оболочка всё равно запустила бы его, а Codex — нет.',
  'advice.interpreter-not-found':
    'В строке #! указана несуществующая программа. Так бывает из-за переноса виртуального окружения или концов строк Windows.',
  'advice.one-folder-only': 'Сервер настроен для всех проектов, но в любой другой папке не запустится.',
  'advice.container-without-stdin': 'Без -i сервер в контейнере не получает сообщений Codex.',
  'advice.docker-not-running': `Запустите Docker и повторите проверку.${WITHHELD}`,
  'advice.docker-denied': 'Вашему пользователю нужен доступ к сокету Docker — обычно через группу docker.',
  'advice.image-not-found': 'Проверьте имя и тег образа. Для приватного образа нужен docker login.',
  'advice.package-not-found': `Проверьте написание. Для приватного пакета нужен вход в его реестр.${WITHHELD}`,
  'advice.download-failed': `Проверьте сеть.${WITHHELD}`,
  'advice.module-not-found': `Установите зависимости сервера или используйте интерпретатор, в котором они есть.${WITHHELD}`,
  'advice.port-in-use':
    'Возможно, работает другая копия: Codex запускает по одной на чат, а Patchbay — ещё одну для проверки.',
  'advice.no-display': `Он пытается открыть окно.${WITHHELD}`,
  'advice.variable-not-passed':
    '{count, plural, =1 {Она есть} one {Они есть} few {Они есть} many {Они есть} other {Они есть}} {where, select, shell {в вашей оболочке входа} dotenv {в файле .env Codex} other {в окружении, в котором запущен Patchbay}}, но Codex передаёт только перечисленные вами переменные.',
  'advice.variable-unset': `${LOOKED_IN} {isListed, select, true {Переменная указана в env_vars, осталось задать значение.} other {Задайте значение в env либо задайте переменную и укажите её в env_vars.}}`,

  'advice.startup-timeout': 'Сервер либо медленный, либо завис. Это покажет запуск с увеличенным тайм-аутом.',
  'advice.list-timeout': 'Сервер либо медленный, либо завис. Это покажет запуск с увеличенным тайм-аутом.',
  'advice.hangs': 'Увеличение тайм-аута вряд ли поможет. Выполните команду в терминале и посмотрите, чего ждёт сервер.',
  'advice.listens-on-port':
    'Codex общается с командой через stdin и stdout. Передайте серверу его параметр для STDIO или запустите его сами и укажите адрес в url.',
  'advice.discovery-ignored': 'Codex начинает с server/discover и ждёт ответа, прежде чем пробовать initialize.',
  'advice.first-launch-exits': 'Codex начинает с server/discover и пропускает этот запрос только при втором запуске.',
  'advice.launched-twice': 'При тайм-ауте до 20 с Codex ждёт первого ответа лишь около половины этого времени.',
  'advice.misses-first-turn':
    'Его инструменты появятся на одном из следующих ходов, поэтому разовый codex exec пройдёт без них.',
  'advice.stdout-noise':
    'Stdout — только для сообщений, по одному в строке. Всё остальное сервер должен писать в stderr.',
  'advice.message-unreadable': `Другие клиенты могут его принять, но Codex его отбрасывает. ${FOR_ITS_AUTHOR}`,
  'advice.initialized-misanswered': `В ответ на notifications/initialized Codex ждёт HTTP 202. ${FOR_ITS_AUTHOR}`,
  'advice.certificate-unchecked':
    'Этот Node не умеет читать системные сертификаты. Используйте приложение или Node 22.15 и новее.',
  'advice.in-codex-sandbox': 'Codex запускает серверы вне песочницы. Выполните эту команду тоже вне её.',
  'advice.stdout-fatal': 'Обновите Codex: начиная с {since} он пропускает такие строки.',
  'advice.multi-line-json': `Codex читает по одному сообщению в строке. ${FOR_ITS_AUTHOR}`,
  'advice.content-length-framing': `Codex читает по одному сообщению в строке. ${FOR_ITS_AUTHOR}`,
  'advice.stderr-not-utf8':
    'После этого Codex закрывает канал, и следующая запись в stderr даёт ошибку, из-за которой сервер может упасть.',
  'advice.no-tool-list': `Codex запрашивает инструменты у каждого сервера и не использует тот, который отказал. ${FOR_ITS_AUTHOR}`,
  'advice.tool-invalid': `Из-за одного некорректного инструмента, даже выключенного, Codex отбрасывает весь сервер. ${FOR_ITS_AUTHOR}`,
  'advice.tools-hidden': `Codex показывает такой инструмент в списке, но не предлагает модели. ${FOR_ITS_AUTHOR}`,
  'advice.tools-renamed':
    'Codex добавляет суффикс к совпадающим и слишком длинным именам. В промптах нужно использовать новое имя.',
  'advice.tools-stripped': 'Codex убирает их из схемы, превышающей допустимый размер.',

  'advice.token-unset': LOOKED_IN,
  'advice.token-as-name': 'Поместите токен в переменную окружения, а здесь укажите её имя.',
  'advice.token-has-scheme': 'Codex сам добавляет это слово. Оставьте в переменной только токен.',
  'advice.token-rejected':
    'Токен неверен, истёк или не даёт доступа. Codex сообщит, что вы не вошли, но вход не поможет.',
  'advice.header-left-out': LOOKED_IN,
  'advice.host-not-found': 'Проверьте адрес, сеть и VPN, если он нужен.',
  'advice.connection-refused':
    '{isLocal, select, true {Запустите программу, обслуживающую этот адрес: Codex её не запускает.} other {Проверьте порт и убедитесь, что сервер работает.}}',
  'advice.certificate-untrusted': 'Если вы доверяете издателю, укажите в CODEX_CA_CERTIFICATE файл с его сертификатом.',
  'advice.proxy-unreachable': 'Запустите прокси или добавьте хост сервера в NO_PROXY.',
  'advice.proxy-for-loopback': 'Добавьте {host} в NO_PROXY — в оболочке или в файле .env Codex.',
  'advice.redirect-drops-request': 'После 301, 302 или 303 Codex отправляет GET без своего сообщения.',
  'advice.redirect-refused': 'Codex не даёт заголовкам сервера уйти на другой источник (origin).',
  'advice.sse-only':
    '{hasEndpoint, select, true {Сервер поддерживает и Streamable HTTP, но по другому адресу.} other {Узнайте адрес для Streamable HTTP или запускайте сервер через мост вроде mcp-remote.}}',
  'advice.html-page': 'Возможно, это главная страница сервера или страница входа перед ним.',

  'fix.split-command': 'Перенести аргументы в args',
  'fix.run-in-shell': 'Выполнять строку через sh',
  'fix.split-argument': 'Разбить аргумент на слова',
  'fix.absolute-path': 'Использовать {path}',
  'fix.extend-path': 'Добавить {folder} в PATH сервера',
  'fix.set-cwd': 'Всегда запускать в {folder}',
  'fix.remove-cwd': 'Запускать в папке, где запущен Codex',
  'fix.use-interpreter': 'Запускать через {program}',
  'fix.keep-stdin': 'Добавить -i',
  'fix.expand': 'Записать путь полностью',
  'fix.by-name': 'Поручить Codex читать переменную',
  'fix.pass-variables': 'Передавать {variables}',
  'fix.local-variables': 'Брать переменные с этого компьютера',
  'fix.raise-timeout': 'Задать тайм-аут запуска {seconds} с',
  'fix.skip-discovery': 'Начинать сразу с initialize',
  'fix.wait-longer': 'Ждать необязательные серверы до {seconds} с',
  'fix.keep-descriptions':
    'Разрешить схемы до {bytes, plural, one {# байта} few {# байт} many {# байт} other {# байт}}',
  'fix.use-url': 'Использовать {url}',
  'fix.trust-url': 'Использовать {url} и отправлять туда заголовки сервера',

  'step.discover': 'Запуск и первый запрос',
  'step.initialize': 'Рукопожатие',
  'step.launch': 'Запуск и рукопожатие',
  'step.relaunch': 'Второй запуск и рукопожатие',
  'step.connect': 'Подключение и рукопожатие',
  'step.list': 'Список инструментов',
  'step.time': '{answered, select, true {{seconds, number, ::.0} с} other {{seconds, number, ::.0} с, без ответа}}',
  'step.line': '{step}: {time}',

  'diagnosis.exit-code': 'Завершился с кодом {code, number, ::group-off}',
  'diagnosis.timeline': 'На что ушло время',
  'diagnosis.fixes': 'Способы исправления',
  'diagnosis.apply': 'Исправить',
  'diagnosis.apply-and-retry': 'Исправить и повторить',
  'diagnosis.make-optional': 'Сделать необязательным',
  'diagnosis.measure': 'Замерить запуск',
  'diagnosis.measuring': 'Повторный запуск с увеличенным тайм-аутом. Если сервер завис, это займёт несколько минут.',
  'diagnosis.copy': 'Копировать отчёт',
  'diagnosis.copied': 'Скопировано, секреты скрыты',
  'diagnosis.more': 'и ещё {count, number}',

  'report.summary': 'Сводка',
  'report.server':
    'Сервер: {server} ({layer}), {status, select, ready {готов} failed {сбой} unchecked {не проверен} other {нужен вход}}',
  'report.identity': 'Представляется как {name} {version}',
  'report.versions': 'Patchbay {patchbay}, Codex {codex}, {runtime}',
  'report.not-found': '(не найден)',
  'report.platform': 'Платформа: {platform}',
  'report.settings': 'Настройки',
  'report.problems': 'Проблемы',
  'report.log': 'Лог (время в UTC)',
};
