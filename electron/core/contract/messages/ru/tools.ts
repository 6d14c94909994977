export const tools = {
  'tools.loading': 'Загрузка инструментов…',
  'tools.starting': 'Запуск сервера для получения инструментов…',
  'tools.failed': 'Не удалось получить список инструментов',
  'tools.none': 'У этого сервера нет инструментов',
  'tools.unknown': 'Инструменты пока неизвестны',
  'tools.unknown.off': 'Включите и проверьте сервер, чтобы увидеть его инструменты.',
  'tools.unknown.not-checked': 'Нажмите «Проверить», чтобы запустить сервер и получить его инструменты.',
  'tools.unknown.not-started': 'Они появятся здесь после успешной проверки.',

  'tools.summary':
    'Вкл. {on} из {total} · ≈ {whenLoaded, plural, one {# токен} few {# токена} many {# токенов} other {# токена}} по запросу, {upFront, number} сразу',
  'tools.summary.up-front':
    'Вкл. {on} из {total} · ≈ {upFront, plural, one {# токен} few {# токена} many {# токенов} other {# токена}} сразу',
  'tools.summary.free': 'Вкл. {on} из {total}',
  'tools.summary.hint': 'Токены «сразу» тратятся в каждом чате. Остальные — когда модель запросит инструменты.',
  'tools.summary.outdated': 'Список устарел: включено {on, number} из {total, number}',
  'tools.outdated':
    'Настройки сервера изменились, и инструменты могут быть другими. Проверьте его, прежде чем менять все сразу.',
  'tools.outdated.off':
    'Настройки сервера изменились, и инструменты могут быть другими. Включите и проверьте его, чтобы их увидеть.',
  'tools.outdated.check': 'Проверить снова',
  'tools.from-config': 'Пока известны только инструменты, указанные в конфиге.',
  'tools.matching':
    'По запросу «{query}» — {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}}',
  'tools.show-all': 'Показать все',

  'tools.menu': 'Действия со всеми инструментами',
  'tools.turn.all': 'Включить все',
  'tools.turn.none': 'Выключить все',
  'tools.turn.read-only': 'Оставить только инструменты чтения',
  'tools.turn.on': 'Включить',
  'tools.turn.off': 'Выключить',
  'tools.select': 'Выбрать {tool}',
  'tools.select-all': 'Выбрать все строки',
  'tools.select-none': 'Снять выбор',
  'tools.selected': 'Выбрано инструментов: {count, number}',
  'tools.split.title': 'Какие инструменты {server} только читают?',
  'tools.split.why':
    'Сервер этого не сообщает, поэтому выбор сделан по именам. Отмеченные останутся включены, остальные будут выключены.',
  'tools.split.reads': 'Похоже, только читают',
  'tools.split.changes': 'Могут что-то менять',
  'tools.split.none': 'нет',
  'tools.split.save':
    'Выключить {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}}',
  'tools.split.failed': 'Инструменты не выключены',
  'limit.adds': 'Добавит токенов в каждый чат: {tokens, number}',
  'tools.read-only': 'Только чтение',
  'tools.list.deny': 'Включать новые инструменты',
  'tools.list.deny.hint': 'Список запрещённых: в нём то, что выключено.',
  'tools.list.allow': 'Не включать новые инструменты',
  'tools.list.allow.hint': 'Список разрешённых: в нём то, что включено.',
  'tools.seed': 'Задавать лимит новым',
  'tools.seed.hint': 'Каждый один раз получит рекомендуемый лимит.',

  'tools.column.tool': 'Инструмент',
  'tools.column.hints': 'Со слов сервера',
  'tools.column.tokens': 'Токены',
  'tools.column.approval': 'Одобрение',
  'tools.column.limit': 'Лимит вывода',
  'tools.tokens':
    'Его определение занимает около {tokens, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}}.',
  'tools.number': '{value, number}',

  'tools.hint.read-only': 'чтение',
  'tools.hint.writes': 'запись',
  'tools.hint.destructive': 'опасный',
  'tools.hint.open-world': 'внешний',
  'tools.hint.claim': 'Так заявляет сам сервер, и это не проверяется: {hints}',
  'tools.config-only': 'лишь в конфиге',
  'tools.not-offered': 'Есть в конфиге, но сервер его не предлагает',
  'tools.not-seen': 'Есть в конфиге; сервер ещё не сообщил свои инструменты',
  'tools.left-config': 'В конфиге больше нет',
  'tools.hidden.bad-schema': 'Скрыт от модели: Codex не может прочитать его схему',
  'tools.hidden.app-only': 'Скрыт от модели: сервер отвёл его только для приложений',

  'tools.from.plugin': 'из плагина',
  'tools.from.system': 'из системы',
  'tools.from.user': 'пользователь',
  'tools.from.profile': 'из профиля',
  'tools.from.project': 'из проекта',
  'tools.from.managed': 'админ',

  'approval.of-tool': 'Одобрение для {tool}',
  'approval.of-server': 'Одобрение по умолчанию',
  'approval.of-server.hint': 'Режим одобрения для инструментов, у которых нет своего',
  'approval.inherited': 'Как у сервера',
  'approval.own': 'Только этот инструмент',
  'approval.auto': 'Авто',
  'approval.prompt': 'Спросить',
  'approval.writes': 'При записи',
  'approval.approve': 'Запускать',
  'approval.auto.effect': 'Авто: {effect}',
  'approval.prompt.effect': 'Всегда: {effect}',
  'approval.writes.effect': 'Запись: {effect}',
  'approval.hint.runs': 'Codex запускает этот инструмент, не спрашивая.',
  'approval.hint.asks': 'Codex спрашивает, прежде чем запустить этот инструмент.',
  'approval.hint.refuses': 'Codex не запускает этот инструмент: нужно одобрение, а ваша политика одобрения — «never».',

  'limit.field': 'Лимит вывода для {tool}',
  'limit.options': 'Параметры лимита для {tool}',
  'limit.default': '{unit, select, bytes {Авто: {amount, number} Б} other {Авто: {amount, number}}}',
  'limit.default.model':
    'Без лимита действует лимит модели: {unit, select, bytes {{amount, plural, one {# байт} few {# байта} many {# байт} other {# байта}}} other {{amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}}}.',
  'limit.default.global':
    'Без лимита действует ваш tool_output_token_limit: {amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}.',
  'limit.default.script':
    'Без лимита действует лимит скриптов модели: {amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}.',
  'limit.unbound': 'Не действует',
  'limit.unbound.fix': 'Задействовать',
  'limit.unbound.fix.hint': 'Ваша модель игнорирует этот лимит. Нажмите, чтобы задействовать лимиты сервера.',
  'limit.unbound.count':
    'Ваша модель игнорирует {count, plural, one {# лимит, пока он не задействован} few {# лимита, пока они не задействованы} many {# лимитов, пока они не задействованы} other {# лимита, пока они не задействованы}}.',
  'limit.unbound.plugin':
    'Здесь лимиты не действуют: ваша модель вызывает инструменты из скриптов, а для сервера плагина это не отключить.',
  'limit.enforce': 'Задействовать',
  'limit.enforce.cost':
    'Тогда определения передаются сразу: около {after, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}} в каждом чате вместо {before, number}.',
  'limit.enforce.free': 'На вашей модели это не тратит токенов.',
  'limit.enforce.uncounted': 'Тогда определения передаются сразу. Проверьте сервер, чтобы узнать расход.',
  'limit.enforce.choice': 'Задействовать лимиты сервера',
  'limit.enforce.why':
    'Ваша модель вызывает инструменты из скриптов, а те игнорируют лимиты. Сервер будет исключён из скриптов.',
  'limit.enforce.why-anyway':
    'Ваша модель и так соблюдает лимиты, но модели, вызывающие инструменты из скриптов, — нет.',
  'limit.enforce.already': 'Лимиты этого сервера задействованы.',
  'limit.enforce.needless': 'Ваша модель и так соблюдает лимиты.',
  'limit.unused': 'Лимитов не осталось, но omit_tools_from всё ещё исключает сервер из скриптов модели.',
  'limit.unused.cost':
    'Его определения занимают около {upFront, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}} в каждом чате.',
  'limit.unused.remove': 'Вернуть в скрипты',

  'limit.dialog': 'Лимит вывода {tool}',
  'limit.dialog.field': 'Лимит в токенах',
  'limit.dialog.allowance':
    'Codex допускает на 20% больше: при лимите {limit, number} он вырезает середину результата длиннее {tokens, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}}, или {bytes, plural, one {# байта} few {# байт} many {# байт} other {# байт}}.',
  'limit.dialog.suggested': 'Рекомендуемый: {limit, number}',
  'limit.dialog.unchanged': 'Ничего не изменится.',
  'limit.dialog.save': 'Сохранить',
  'limit.dialog.remove': 'Снять лимит',
  'limit.dialog.failed': 'Лимит не сохранён',

  'suggest.open': 'Подбор лимитов',
  'suggest.title': 'Рекомендуемые лимиты для {server}',
  'suggest.why':
    'Структурированному выводу даётся больше места, а вывод, бесполезный после обрезки, не ограничивается.',
  'suggest.list': 'Лимиты по инструментам',
  'suggest.keeps': 'остаётся {limit, number}',
  'suggest.no-limit': 'без лимита',
  'suggest.nothing': 'Добавить нечего: у каждого инструмента лимит либо есть, либо не нужен.',
  'suggest.save': 'Задать {count, plural, one {# лимит} few {# лимита} many {# лимитов} other {# лимита}}',
  'suggest.failed': 'Лимиты не сохранены',

  'history.hindered': 'Отменено, но это не подействовало',

  'help.servers': 'Серверы',
  'help.servers.text':
    'Программа или адрес, дающие Codex инструменты. При сбое сервера Codex продолжает работу, если тот не `required`. Patchbay проверяет свою копию каждого, запуская её так же, как Codex.',
  'help.switches': 'Переключатели',
  'help.switches.text':
    'Выключенный сервер сохраняет настройки и не запускается. Выключенный инструмент скрыт от модели. Со списком разрешённых новые инструменты сервера остаются выключенными.',
  'help.limits': 'Лимиты',
  'help.limits.text':
    'Сколько токенов результата получит модель. Codex допускает на 20% больше, а затем вырезает середину. Его модель по умолчанию игнорирует лимит, пока тот не задействован через `omit_tools_from`; тогда определения сервера передаются в каждом чате.',
  'help.approvals': 'Одобрение',
  'help.approvals.text':
    'Запустит ли Codex инструмент, сначала спросит или откажет. «Авто» спрашивает, если по меткам инструмент не безвреден; «При записи» — если нет метки «чтение». Метки ставит сам сервер.',
  'help.support': 'Сбои',
  'help.support.text':
    'Для сообщения об ошибке скопируйте версии, сводку настроек и конец журнала Patchbay. Секреты скрыты, ничего не отправляется.',
  'help.layers': 'Слои',
  'help.layers.text':
    'Codex объединяет несколько файлов, и каждый следующий важнее: система, пользователь, профиль, доверенный проект, администратор. Значение не из файла самого сервера помечено своим слоем.',
};
