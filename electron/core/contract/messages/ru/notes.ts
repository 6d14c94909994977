const LAYER_KIND =
  '{kind, select, plugin {плагине} system {конфиге системы} user {конфиге пользователя} profile {профиле} project {конфиге проекта} managed {конфиге администратора} other {другом слое}}';

export const notes = {
  overridden: `Значение переопределено в ${LAYER_KIND}: {file}.`,
  blocked: 'Администратор запретил этот сервер: см. {file}.',
  'needs-enterprise': 'Codex не включит сервер с корпоративным входом, пока этот вход не настроен.',
  'project-untrusted': 'Codex игнорирует {file}, пока вы не доверяете проекту.',
  'desktop-entry':
    'Приложение Codex перезаписывает {server} при каждом запуске, поэтому изменения не сохранятся. Пользуйтесь настройками самого приложения.',
  'proxy-needs-codex': 'в Windows связь идёт через программу Codex, а она не найдена',
  'changed-again': 'Сразу после этого другая программа изменила {file}.',
  'codex-reads-otherwise': 'Codex читает другое значение {key} — из своего слоя «{layer}».',
  'codex-cannot-read': 'Codex не смог перечитать конфиг: {reason}',
  'codex-not-found': 'Codex не найден и не смог подтвердить изменение.',
  'still-defined': `{server} всё ещё определён в ${LAYER_KIND}: {file}.`,
  'limit-enforced':
    'Чтобы лимиты действовали, для {server} задано omit_tools_from = ["code_mode"]. Его определения передаются модели сразу: около {tokens, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}} на чат.',
  'limit-enforced-uncounted':
    'Чтобы лимиты действовали, для {server} задано omit_tools_from = ["code_mode"]. Его определения передаются модели сразу; проверьте сервер, чтобы узнать расход.',
  'limit-not-binding': 'Ваша модель игнорирует этот лимит, пока лимиты {server} не задействованы.',
  'limit-cannot-bind':
    'Ваша модель игнорирует этот лимит, а серверу плагина нельзя задать omit_tools_from, чтобы это изменить.',
  'enforcement-unused':
    'У {server} не осталось лимитов. Без omit_tools_from = ["code_mode"] его определения перестали бы передаваться сразу.',
  'passed-by-name': 'Значение {names} не записано. Задайте его в окружении, в котором запускается Codex.',
  'left-unloadable': 'В нынешнем виде Codex не может загрузить конфиг.',
  'own-file-set-aside': 'Файл Patchbay {file} повреждён. Он сохранён как {copy}, и Patchbay работает без него.',
  'own-file-unusable': 'Patchbay не может прочитать свой файл {file} и работает без него.',
  'own-file-newer': 'Файл {file} записан более новой версией Patchbay. Эта версия его не читает и не меняет.',
  'own-file-not-saved':
    'Patchbay не может сохранить {file}, поэтому изменение действует только до закрытия приложения: {reason}',
  'edit-completed': 'Patchbay был остановлен посреди изменения и теперь завершил его в {files}.',
  'edit-cut-short': 'Patchbay был остановлен посреди изменения и не смог его завершить. Проверьте {files}.',
  inherited: '{key} задаётся нижним слоем, и верхний не может это убрать. Удалите ключ там.',
  'projects-unreached':
    '{count, plural, =1 {Это не действует в проекте {projects}: у него свой список инструментов для {server}.} one {Это не действует в проектах со своими списками инструментов для {server}: {projects}.} few {Это не действует в проектах со своими списками инструментов для {server}: {projects}.} many {Это не действует в проектах со своими списками инструментов для {server}: {projects}.} other {Это не действует в проектах со своими списками инструментов для {server}: {projects}.}}',
  'search-cut-short':
    'В {projects} слишком много папок, чтобы просмотреть все. Если лежащий глубже .codex/config.toml упоминает этот сервер, Codex может там не запуститься: выполните patchbay doctor в той папке.',
  'enforcement-kept': 'Остальные лимиты {server} продолжают действовать, поэтому omit_tools_from остаётся.',
  'seconds-win': 'Задан и startup_timeout_sec, и Codex использует его.',
};
