const REASON = `{reason, select,
  permissions {Провайдер не выдаёт запрошенные права. Проверьте «Права» в настройках сервера.}
  client {Провайдер не принимает это приложение. Проверьте «ID клиента» и «Секрет клиента» в настройках сервера.}
  callback {Провайдер не разрешает адрес перенаправления. Добавьте его в приложение, которое вы там зарегистрировали.}
  resource {Провайдер не знает этот сервер. Проверьте «Адрес» и «Ресурс для входа» в его настройках.}
  request {Провайдер не принимает способ входа Codex. Узнайте, выдаёт ли сервис токен доступа.}
  down {У провайдера сбой. Повторите попытку позже.}
  unreachable {Провайдер недоступен. Проверьте соединение и адрес сервера.}
  keychain {Codex не смог воспользоваться связкой ключей. Разблокируйте её и повторите попытку.}
  other {Codex сообщает: {reason}}}`;

export const signInProblems = {
  'keychain-locked': 'Связка ключей заблокирована или отказала в доступе',
  'keychain-missing': 'Связка ключей недоступна',
  'sign-in-damaged': 'Сохранённые данные входа повреждены',
  'sign-in-file-damaged': 'Не удалось прочитать данные входа в {file}',
  'sign-in-expired': 'Срок входа истёк',
  'sign-in-refused': 'Провайдер отказался продлить вход',
  'sign-in-rejected': 'Отклонил сохранённые данные входа',
  'refresh-failed': 'Не удалось продлить вход',
  'sign-in-busy': 'Другая программа уже минуту использует эти данные входа. Повторите попытку.',

  'sign-in-needs-codex': 'Вход выполняет и продлевает Codex, а он не найден. Установите его или укажите путь к нему.',
  'sign-in-not-used':
    '{server} не требует входа: он работает на этом компьютере либо использует токен доступа или заголовок.',
  'sign-ins-disabled':
    'Codex настроен не хранить данные входа. Измените в настройках «Где хранить данные входа» (mcp_oauth_credentials_store).',
  'sign-in-needs-keychain':
    '{reason}, поэтому вход не начат. {canUseFile, select, true {Откройте доступ к связке ключей и повторите попытку или разрешите Codex хранить токены без шифрования в {file}.} other {Codex настроен хранить токены только в ней.}}',
  'sign-in-secret-exposed':
    'Секрет {server} пришлось бы передать Codex в командной строке, где его видят другие пользователи. Перенесите сервер в конфиг пользователя или войдите через сам Codex.',
  'sign-in-no-oauth': 'Сервер не предлагает вход. Если в его инструкции упомянут токен доступа, введите токен.',
  'sign-in-no-provider': REASON,
  'sign-in-no-registration':
    'Провайдер требует сначала зарегистрировать приложение. Сделайте это и введите его «ID клиента» (oauth.client_id) в настройках сервера.',
  'sign-in-port-taken': 'Порт перенаправления {port, number, ::group-off} занят другой программой.',
  'sign-in-link-unsafe': 'Адрес страницы входа провайдера — не http и не https.',
  'sign-in-denied': 'На странице провайдера в доступе отказано. Повторите попытку и разрешите его.',
  'sign-in-bad-callback':
    'Codex не принял ответ провайдера. Повторите попытку; если вы вводили ID или секрет клиента, проверьте их.',
  'sign-in-timeout': 'Браузер не ответил за {seconds, number} с.',
  'sign-in-cancelled': 'Вход отменён.',
  'sign-in-codex-fault':
    'Codex {version} не принял ответ провайдера. Из-за ошибки эта версия отклоняет и верные ответы: обновите Codex до {since} или новее.',
  'sign-in-failed': REASON,
  'sign-in-not-started': 'Вход в {server} сейчас не выполняется.',
  'callback-foreign': 'Это не конечный адрес этой попытки. Нужный начинается с {callback}',
  'callback-stale': 'Этот адрес относится к другой попытке. Используйте последнюю ссылку.',
  'browser-failed': 'Не удалось открыть браузер. Откройте ссылку сами.',

  'sign-out-failed': `Codex не смог выйти. ${REASON}`,
  'sign-in-not-in-file': 'В обычном файле Codex нет данных входа для {server}.',
  'sign-in-stays-in-file':
    'Codex настроен хранить данные входа в обычном файле. Сначала сбросьте в настройках «Где хранить данные входа» (mcp_oauth_credentials_store).',
  'sign-in-encrypted': 'В свой зашифрованный файл пишет только Codex. Войдите в {server} заново.',
  'sign-in-not-moved': 'Codex не принял данные входа из связки ключей, поэтому они остаются в файле.',
  'sign-in-not-carried': '{reason}, поэтому данные входа не перенесены. Войдите в {server} заново.',
  'sign-in-scope': 'Нужен вход с такими правами: {scopes}',
};

export const signIn = {
  'advice.refresh-failed': REASON,
  'sign-in.status.signed-in': 'Вход выполнен',
  'sign-in.status.refreshable': 'Вход выполнен; истёкший токен обновится при использовании',
  'sign-in.status.refused': 'Провайдер отказался продлить вход',
  'sign-in.status.expired': 'Срок входа истёк',
  'sign-in.status.signed-out': 'Вход не выполнен',
  'sign-in.status.unasked': 'Не запрашивал вход',
  'sign-in.status.encrypted': 'Codex хранит данные входа в зашифрованном файле',
  'sign-in.status.header': 'Доступ по заданному заголовку',
  'sign-in.status.not-applicable': 'Вход не нужен',
  'sign-in.bearer.set': 'Токен доступа из {variable}',
  'sign-in.bearer.unset': 'Нет токена доступа: {variable} не задана',
  'sign-in.bearer.empty': 'Нет токена доступа: {variable} пуста',
  'sign-in.scopes': 'Права: {scopes}',
  'sign-in.expires': 'Токен действует до {at, date, ::MMMdjmm}',
  'sign-in.store.keychain': 'В связке ключей',
  'sign-in.store.file': 'В обычном файле Codex',
  'sign-in.store.encrypted': 'В зашифрованном файле Codex',

  'sign-in.done.sign-in': 'Вход в {server} выполнен для любого Codex на этом компьютере.',
  'sign-in.done.sign-out': 'Выполнен выход из {server}. Провайдер не уведомлён.',
  'sign-in.done.move': 'Данные входа в {server} перенесены в связку ключей.',
  'sign-in.after-sign-out.reloaded':
    'Работающий Codex перезагружен. Запущенный отдельно, например в IDE или с профилем, может пользоваться сервером до перезапуска.',
  'sign-in.after-sign-out.no-daemon': 'Уже открытый Codex может пользоваться сервером, пока вы его не перезапустите.',
  'sign-in.after-sign-out.reload-failed':
    'Работающий Codex не удалось перезагрузить, и он может пользоваться сервером, пока вы его не перезапустите.',
  'sign-in.delivery.reloaded': 'Codex перечитал конфиг.',
  'sign-in.delivery.no-daemon': 'Уже открытый Codex нужно перезапустить.',
  'sign-in.delivery.reload-failed': 'Запущенный Codex не перечитал конфиг: перезапустите его.',

  'sign-in.label': 'Вход',
  'sign-in.sign-in': 'Войти',
  'sign-in.sign-in-again': 'Войти заново',
  'sign-in.sign-out': 'Выйти',
  'sign-in.move': 'В связку ключей',
  'sign-in.look': 'Найти сохранённый',
  'sign-in.retry': 'Повторить',
  'sign-in.title': 'Вход в {server}',
  'sign-in.preparing': 'Обращение к провайдеру…',
  'sign-in.waiting': 'Завершите вход в браузере…',
  'sign-in.link': 'Ссылка для входа',
  'sign-in.copy': 'Копировать',
  'sign-in.copied': 'Скопировано',
  'sign-in.open-browser': 'Открыть браузер',
  'sign-in.elsewhere': 'Браузер на другом компьютере?',
  'sign-in.paste': 'Конечный адрес из браузера',
  'sign-in.finish': 'Завершить',
  'sign-in.register':
    'Приложение, которое вы зарегистрировали у провайдера, должно разрешать этот адрес перенаправления.',
  'sign-in.callback': 'Адрес перенаправления',
  'sign-in.any-port':
    'При каждом входе добавляется свободный порт. Если провайдеру нужен постоянный, задайте «Порт перенаправления» в настройках сервера.',
  'sign-in.continue': 'Далее в браузере',
  'sign-in.failed': 'Не удалось войти',
  'sign-in.kept': 'Прежние данные входа, если они были, не изменились.',
  'sign-in.use-file': 'Хранить в файле',
  'sign-in.open-settings': 'Настройки',
  'sign-in.cancel': 'Отмена',
  'sign-in.close': 'Готово',
  'sign-in.delete-too': 'Удалить и данные входа. Отмена их не вернёт.',
  'sign-in.out-of-reach': 'Codex не сможет прочитать данные входа этого сервера, пока связка ключей недоступна.',
  'sign-in.needed':
    'Codex, запущенный сейчас, не сможет использовать этот сервер, пока вы не войдёте. У уже открытого прежний вход может сохраняться до перезапуска.',
  'sign-in.tray.sign-in': 'Войти в {server}…',
  'sign-in.tray.signed-in': 'Вход выполнен',
  'sign-in.tray.again': 'Войти в {server} заново…',
  'sign-in.tray.sign-out': 'Выйти из {server}',
  'sign-in.notification.click': 'Нажмите, чтобы войти.',
  'sign-in.notification.several': 'Серверов, которым нужен вход: {count}',
  'sign-in.notification.not-signed-out': 'Не удалось выйти из {server}',
};
