export const authProblems = {
  'keychain-locked': 'Связка ключей заблокирована или отказала в доступе',
  'keychain-missing': 'Связка ключей недоступна',
  'sign-in-damaged': 'Сохранённые данные входа повреждены',
  'sign-in-file-damaged': 'Не удалось прочитать данные входа в {file}',
  'sign-in-expired': 'Срок входа истёк',
  'sign-in-refused': 'Провайдер отказался продлить вход',
  'sign-in-rejected': 'Отклонил сохранённые данные входа',
  'refresh-failed': 'Не удалось продлить вход: {reason}',
  'sign-in-busy': 'Другая программа уже минуту использует эти данные входа. Повторите попытку.',

  'sign-in-needs-codex': 'Вход выполняет и продлевает Codex, а он не найден. Установите его или укажите путь к нему.',
  'sign-in-not-used': '{server} не использует OAuth: он локальный или аутентифицируется иначе.',
  'sign-ins-disabled': 'Codex не хранит данные входа, пока mcp_oauth_credentials_store равен «disabled».',
  'sign-in-needs-keychain':
    '{reason}, поэтому вход не начат. {canUseFile, select, true {Откройте доступ к связке ключей и повторите попытку или разрешите Codex хранить токены без шифрования в {file}.} other {Codex настроен хранить токены только в ней.}}',
  'sign-in-secret-exposed':
    'Секрет {server} пришлось бы передать Codex в командной строке, где его видят другие пользователи. Перенесите сервер в конфиг пользователя или войдите через сам Codex.',
  'sign-in-no-oauth': 'Сервер не предлагает вход через OAuth. Возможно, ему нужен bearer-токен или заголовок.',
  'sign-in-no-provider': 'Не удалось получить сведения о провайдере: {reason}',
  'sign-in-no-registration':
    'Провайдер не регистрирует клиентов автоматически. Зарегистрируйте у него клиент и задайте oauth.client_id для этого сервера.',
  'sign-in-port-taken': 'Порт перенаправления {port, number, ::group-off} занят другой программой.',
  'sign-in-link-unsafe': 'Адрес страницы входа провайдера — не http и не https.',
  'sign-in-denied': 'На странице провайдера не дано согласие.',
  'sign-in-bad-callback':
    'Ответ провайдера не принят: неверен state или издатель либо код не удалось обменять на токен.',
  'sign-in-timeout': 'Браузер не ответил за {seconds, number} с.',
  'sign-in-cancelled': 'Вход отменён.',
  'sign-in-failed': 'Codex не смог войти: {reason}',
  'sign-in-not-started': 'Вход в {server} сейчас не выполняется.',
  'callback-foreign': 'Это не конечный адрес этой попытки. Нужный начинается с {callback}',
  'callback-stale': 'Этот адрес относится к другой попытке. Используйте последнюю ссылку.',
  'browser-failed': 'Не удалось открыть браузер. Откройте ссылку сами.',

  'sign-out-failed': 'Codex не смог выйти: {reason}',
  'sign-in-not-in-file': 'В обычном файле Codex нет данных входа для {server}.',
  'sign-in-stays-in-file':
    'Codex настроен хранить данные входа в обычном файле. Сначала сбросьте mcp_oauth_credentials_store.',
  'sign-in-encrypted': 'В свой зашифрованный файл пишет только Codex. Войдите в {server} заново.',
  'sign-in-not-moved': 'Codex не принял данные входа из связки ключей, поэтому они остаются в файле.',
  'sign-in-not-carried': '{reason}, поэтому данные входа не перенесены. Войдите в {server} заново.',
  'sign-in-scope': 'Нужен вход с такими правами: {scopes}',
};
