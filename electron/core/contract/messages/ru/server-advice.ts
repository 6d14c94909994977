const LOOKED_IN =
  '{where, select, shell {Patchbay искал в переменных вашего терминала и в файле .env Codex.} both {Patchbay искал в своих переменных, в переменных вашего терминала и в файле .env Codex.} shellOnly {В новом терминале переменная есть, но Patchbay запущен без неё: Codex получит её только при запуске из такого терминала.} other {Patchbay искал в переменных, с которыми запущен, и в файле .env Codex.}}';
const WITHHELD =
  '{count, select, 0 {} other { У Codex есть {variables}, но он передаёт только перечисленные вами переменные.}}';
const FOR_ITS_AUTHOR = 'Исправить это может только автор сервера: обновите сервер или отправьте автору отчёт.';
const COMPARE = 'Сверьте команду и настройки с инструкцией сервера.';
const ENTER_AGAIN = 'Введите токен доступа заново.';
const MEND_HELPER =
  'Выполните команду заголовков в терминале и добейтесь, чтобы она выводила заголовки одним объектом JSON.';

export const serverAdvice = {
  'advice.relative':
    'Путь относительный, поэтому Codex отсчитывает его от папки, в которой запущен. Эта проверка шла в {folder}.',
  'advice.name-invalid': 'Переименуйте сервер.',
  'advice.arguments-in-command': 'Codex считает весь этот текст именем одной программы. Укажите аргументы отдельно.',
  'advice.quotes-in-argument': 'Codex передаёт их как часть текста. Пути они не нужны, даже если в нём есть пробелы.',
  'advice.arguments-joined': 'Codex передаёт его одним словом. Укажите каждое слово отдельным аргументом.',
  'advice.not-expanded': 'Сервер получает текст как есть. Впишите само значение или передайте переменную по имени.',
  'advice.path-replaced': 'Codex ищет команду в PATH самого сервера. Её путь: {path}.',
  'advice.only-on-shell-path':
    'Путь программы: {path}. Codex, запущенный из дока или меню, там не ищет, поэтому укажите полный путь.',
  'advice.not-on-path': 'Путь программы: {path}, но Codex ищет только в папках из своего PATH.',
  'advice.not-on-desktop-path':
    'Путь программы: {path}, поэтому в терминале сервер работает. Приложение не узнаёт об этой папке за те 5 секунд, что ждёт вашу оболочку, поэтому укажите полный путь.',
  'advice.runner-missing': 'Установите {product}. Если это уже сделано, укажите в команде полный путь к {program}.',
  'advice.not-executable': 'Запускайте файл интерпретатором. В Linux и macOS может хватить и chmod +x.',
  'advice.no-shebang': 'Терминал всё равно запустил бы его, а Codex — нет. Запускайте его интерпретатором.',
  'advice.interpreter-not-found':
    'Программа, которая его выполняет, перемещена или удалена. Переустановите сервер или исправьте строку #!.',
  'advice.interpreter-not-found.installed':
    'Вероятно, обновление удалило Python, с которым он был установлен. Переустановите его: {reinstall}',
  'advice.windows-line-ends': 'С ними не работает строка #!. Сохраните скрипт с концами строк LF.',
  'advice.windows-command': 'Здесь нужно просто имя программы, без cmd /c и .cmd, и пути этой системы.',
  'advice.command-moved': 'Файла {gone} больше нет — так бывает после обновления. Такой же файл есть здесь: {path}.',
  'advice.command-not-found': 'Проверьте написание и установите программу, если её нет.',
  'advice.program-not-found': 'Установите {program} или добавьте папку программы в PATH сервера.',
  'advice.cwd-not-found': 'Создайте папку или выберите другую в настройках сервера.',
  'advice.script-not-found':
    'Исправьте путь в настройках сервера. Если вы скачали исходный код, возможно, его нужно сначала собрать.',
  'advice.path-not-found': 'Создайте недостающее или укажите свой путь в настройках сервера.',
  'advice.launch-failed': COMPARE,
  'advice.variable-remote': 'Сервер работает на этом компьютере, поэтому берите переменную отсюда.',
  'advice.one-folder-only': 'Сервер настроен для всех проектов, но в любой другой папке не запустится.',
  'advice.version-not-chosen':
    'Codex запускает сервер в той папке, где вы работаете. Укажите настоящий путь к {program} или задайте версию по умолчанию в {manager}.',
  'advice.version-not-installed': 'Установите эту версию через {manager} или используйте ту, что уже есть.',
  'advice.nvm-is-no-program':
    'Это функция вашей оболочки, и Codex не может её вызвать. Укажите вместо неё полный путь, который выводит nvm which.',
  'advice.mise-untrusted': 'Если вы доверяете {file}, выполните mise trust в его папке.',
  'advice.node-too-old': 'Codex запустил его через {node}. Нужен Node {needs} или новее.',
  'advice.built-for-other-node':
    'Переустановите сервер или выполните npm rebuild в его папке с тем Node, который использует Codex.',
  'advice.python-too-old': 'Ему достался более старый Python. Запускайте его с более новым.',
  'advice.python-too-new': 'Одна из его частей не собирается для новейшего Python. Запускайте его с более старым.',
  'advice.python-library-changed':
    'Установленный уже не принимает «{name}». Обновите сервер или установите его с той версией mcp или fastmcp, что указана в его lock-файле.',
  'advice.python-sdk-too-new':
    'Он установлен с версией 2, на которую не рассчитан. Установите его с «mcp<2» или обновите сервер.',
  'advice.venv-not-used': 'В этом Python нет модуля {name}. Запускайте его через Python проекта: {path}.',
  'advice.dependencies-missing': 'Не найден {name}. Выполните npm install в {folder}.',
  'advice.container-without-stdin': 'Без -i сервер в контейнере не получает сообщений Codex.',
  'advice.container-wants-terminal': 'Codex его не даёт. Запускайте с -i и без -t.',
  'advice.container-detached': 'Там Codex не может с ним общаться. Запускайте с -i и без -d.',
  'advice.container-name-taken': 'Codex запускает по контейнеру на каждый чат, и одно имя у них быть не может.',
  'advice.container-not-running': 'Сначала запустите контейнер: Codex лишь выполняет в нём команду.',
  'advice.image-name-invalid':
    'Проверьте аргументы перед образом: неверно разбитый или склеенный аргумент принимается за его имя.',
  'advice.docker-not-running': `Запустите Docker и повторите проверку.${WITHHELD}`,
  'advice.docker-denied': 'Вашему пользователю нужен доступ к сокету Docker — обычно через группу docker.',
  'advice.image-not-found': 'Проверьте имя и тег образа. Для приватного образа нужен docker login.',
  'advice.package-not-found': `Проверьте написание. Для приватного пакета нужен вход в его реестр.${WITHHELD}`,
  'advice.version-not-found': 'Исправьте версию или уберите её, чтобы получить новейшую.',
  'advice.package-name-invalid': 'Ещё раз возьмите имя из инструкции сервера.',
  'advice.package-name-invalid.stray-at': 'Знак @ в начале бывает только у имён вида @владелец/пакет.',
  'advice.package-has-no-program': `Возможно, это библиотека или программ в нём несколько. ${COMPARE}`,
  'advice.program-not-in-package': 'Запускайте одну из тех, что в нём есть: {programs}',
  'advice.package-without-shebang': 'Это ошибка пакета. Пока автор её не исправит, запускайте программу через Node.',
  'advice.npx-said-nothing':
    'Так бывает, когда падает установочный скрипт пакета. Чтобы увидеть ошибку, выполните npm install с его именем в пустой папке.',
  'advice.npx-cache-damaged':
    'Удалите {folder}, и npx скачает его заново. Если ошибка повторится, неисправен сам пакет.',
  'advice.cache-not-writable':
    'Часто так бывает после установки через sudo. Сделайте себя владельцем папки, названной в ошибке.',
  'advice.project-in-the-way':
    'npx подчиняется проекту, в котором его запускает Codex. Запускайте сервер в другой папке.',
  'advice.dependencies-conflict': 'Попробуйте другую версию сервера или отправьте автору отчёт.',
  'advice.build-failed':
    'Установите средства сборки или возьмите Node либо Python постарше: для них может быть готовая сборка.',
  'advice.wrong-platform': 'Поищите в инструкции сервера сборку для вашей системы и процессора.',
  'advice.download-failed': `Проверьте сеть.${WITHHELD}`,
  'advice.proxy-not-passed': `Если в сеть можно выйти только через прокси, он не дождётся ответа реестра.${WITHHELD}`,
  'advice.registry-refused': `Войдите в реестр заново или удалите истёкший токен из его настроек, например из ~/.npmrc.${WITHHELD}`,
  'advice.registry-certificate':
    'Часто причина — корпоративный прокси. Укажите файл его сертификата в NODE_EXTRA_CA_CERTS для npx или в SSL_CERT_FILE для uv.',
  'advice.no-space': 'Освободите место и повторите проверку.',
  'advice.module-not-found': `Установите зависимости сервера или используйте интерпретатор, в котором они есть.${WITHHELD}`,
  'advice.port-in-use':
    'Codex запускает сервер для каждого чата, а Patchbay — ещё раз для проверки. Закройте остальные или задайте другой порт.',
  'advice.no-display': `Он пытается открыть окно. Дайте ему дисплей или включите режим без окна (headless).${WITHHELD}`,
  'advice.variable-not-passed':
    '{count, plural, =1 {Она есть} one {Они есть} few {Они есть} many {Они есть} other {Они есть}} {where, select, shell {в вашем терминале} dotenv {в файле .env Codex} other {в окружении, в котором запущен Patchbay}}, но Codex передаёт только перечисленные вами переменные.',
  'advice.variable-unset': `Введите значение, которого требует инструкция сервера. ${LOOKED_IN}`,
  'advice.variable-empty': 'Введите значение, которого требует инструкция сервера.',
  'advice.variable-not-in-container': 'Docker передаёт контейнеру только переменные, названные через -e.',
  'advice.token-needed': 'Он завершился с сообщением «{stated}» Где взять токен, сказано в его инструкции.',
  'advice.tool-signed-out':
    '{count, select, 0 {Войдите в {tool} в терминале и повторите проверку.} other {Чтобы найти ваш сеанс, нужно {variables}, а Codex передаёт только перечисленные вами переменные.}}',
  'advice.waits-for-sign-in':
    'Codex столько не ждёт. Он может обращаться к удалённому адресу сам, и тогда войти нужно один раз, здесь.',
  'advice.printed-usage': 'Какого-то аргумента не хватает или он неверен. Сверьте аргументы с выведенным текстом.',
  'advice.exited': `${COMPARE}${WITHHELD}`,
  'advice.killed':
    'Он упал или его завершила система, например из-за нехватки памяти. Повторите проверку, а если не поможет, отправьте автору отчёт.',
  'advice.output-closed': COMPARE,
  'advice.crash-loop': 'Он запускается, но потом падает. В логе видно, что он сообщал перед каждым падением.',
  'advice.server-error': COMPARE,
  'advice.message-too-large': FOR_ITS_AUTHOR,
  'advice.reply-invalid': FOR_ITS_AUTHOR,
  'advice.discovery-refused': FOR_ITS_AUTHOR,
  'advice.protocol-older': FOR_ITS_AUTHOR,
  'advice.protocol-unknown': FOR_ITS_AUTHOR,
  'advice.cursor-repeated': FOR_ITS_AUTHOR,
  'advice.too-many-pages': FOR_ITS_AUTHOR,
  'advice.too-many-tools': FOR_ITS_AUTHOR,

  'advice.startup-timeout': 'Сервер либо медленный, либо завис. Замерьте запуск, чтобы это выяснить.',
  'advice.list-timeout': 'Сервер либо медленный, либо завис. Замерьте запуск, чтобы это выяснить.',
  'advice.slow-start': 'Он работает, но Codex перестаёт ждать слишком рано. Дайте ему больше времени.',
  'advice.hangs': 'Увеличение тайм-аута вряд ли поможет. Выполните команду в терминале и посмотрите, чего ждёт сервер.',
  'advice.listens-on-port':
    'Передайте серверу его параметр для работы через stdin и stdout, часто это --stdio. Или запустите его сами и добавьте адрес как удалённый сервер.',
  'advice.discovery-ignored':
    'Codex ждёт ответа на новое приветствие, прежде чем пробовать старое. Новое можно пропускать.',
  'advice.first-launch-exits': 'Он не понимает новое приветствие Codex. Его можно пропускать.',
  'advice.launched-twice': 'При тайм-ауте до 20 с Codex ждёт первого ответа лишь около половины этого времени.',
  'advice.misses-first-turn':
    'Его инструменты появятся на одном из следующих ходов, поэтому разовый codex exec пройдёт без них.',
  'advice.stdout-noise':
    'Stdout — только для сообщений, по одному в строке. Всё остальное сервер должен писать в stderr.',
  'advice.message-unreadable':
    'Другие приложения могут его принять, но Codex его отбрасывает. Исправить это может только автор сервера: обновите сервер или отправьте автору отчёт.',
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

  'advice.token-unset': `Введите токен доступа. ${LOOKED_IN}`,
  'advice.token-empty': ENTER_AGAIN,
  'advice.token-invalid': ENTER_AGAIN,
  'advice.token-as-name': 'Введите его как токен доступа, и Patchbay сохранит его вне конфигурации.',
  'advice.headers-ignored': 'Сервер не получает того, что там записано, и поэтому отказывает Codex.',
  'advice.header-invalid': 'Исправьте заголовок в настройках сервера.',
  'advice.url-invalid': 'Укажите адрес полностью, начиная с https://.',
  'advice.headers-helper-failed': MEND_HELPER,
  'advice.headers-helper-timeout': MEND_HELPER,
  'advice.headers-helper-output': MEND_HELPER,
  'advice.headers-helper-reserved': 'Уберите этот заголовок из вывода команды.',
  'advice.certificates-unreadable':
    'Укажите читаемый файл PEM в CODEX_CA_CERTIFICATE или SSL_CERT_FILE либо уберите переменную.',
  'advice.unreachable': 'Проверьте адрес, сеть и VPN, если он нужен.',
  'advice.connection-dropped':
    'Повторите попытку. Если не поможет, проверьте адрес, а также брандмауэр или VPN на пути.',
  'advice.http-status': 'Проверьте адрес и токен доступа. Статус 429, а также 500 и выше может пройти сам.',
  'advice.http-not-mcp': 'Ещё раз возьмите адрес из инструкции сервера.',
  'advice.redirect-loop': 'Ещё раз возьмите адрес из инструкции сервера.',
  'advice.certificate-wrong-host': 'Ещё раз возьмите адрес из инструкции сервера.',
  'advice.wrong-path': 'Используйте этот адрес.',
  'advice.no-tls': 'Проверьте порт. У сервера на этом компьютере адрес обычно начинается с http://.',
  'advice.certificate-expired':
    'Проверьте часы на компьютере. Если они верны, исправить это может только владелец сервера.',
  'advice.proxy-refused': 'Проверьте адрес и пароль прокси или добавьте хост сервера в NO_PROXY.',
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
    '{hasEndpoint, select, true {У сервера есть более новый адрес, который подходит Codex.} other {Узнайте адрес для Streamable HTTP или запускайте сервер через мост вроде mcp-remote.}}',
  'advice.html-page':
    'Возможно, это главная страница сервера или страница входа. Ещё раз возьмите адрес из его инструкции.',
};
