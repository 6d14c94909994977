export const tools = {
  'tools.loading': 'Загрузка инструментов…',
  'tools.starting': 'Запуск сервера для получения инструментов…',
  'tools.failed': 'Не удалось получить список инструментов',
  'tools.none': 'У этого сервера нет инструментов',
  'tools.unknown': 'Инструменты пока неизвестны',
  'tools.unknown.off': 'Включите и проверьте сервер, чтобы увидеть его инструменты.',
  'tools.unknown.not-checked': 'Нажмите «Проверить», чтобы запустить сервер и получить его инструменты.',
  'tools.unknown.not-started': 'Они появятся здесь после успешной проверки.',

  'tools.summary': 'Вкл. {on} из {total} · ≈ {upFront, number} ток. в каждом чате, ещё {whenLoaded, number} по запросу',
  'tools.summary.up-front':
    'Вкл. {on} из {total} · ≈ {upFront, plural, one {# токен} few {# токена} many {# токенов} other {# токена}} в каждом чате',
  'tools.summary.free': 'Вкл. {on} из {total}',
  'tools.summary.hint':
    'Описания инструментов занимают контекст модели. Часть Codex передаёт в каждом чате, остальное — когда модель ищет инструмент.',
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
  'tools.turn.read-only': 'Выключить те, что могут что-то менять',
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
  'tools.list.deny.hint': 'Codex получит инструмент, как только сервер его добавит.',
  'tools.list.allow': 'Не включать новые инструменты',
  'tools.list.allow.hint': 'Новый инструмент ждёт, пока вы его не включите.',
  'tools.seed': 'Задавать лимит новым',
  'tools.seed.hint': 'Каждый один раз получит рекомендуемый лимит.',

  'tools.column.tool': 'Инструмент',
  'tools.column.tokens': 'Токены',
  'tools.column.approval': 'Одобрение',
  'tools.column.limit': 'Лимит',
  'tools.tokens':
    'Его описание занимает около {tokens, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}}.',
  'tools.number': '{value, number}',

  'tools.hint.read-only': 'Читает',
  'tools.hint.writes': 'Меняет',
  'tools.hint.destructive': 'Может удалять',
  'tools.hint.open-world': 'По его словам, инструмент также обращается к внешним сервисам, например к сайтам.',
  'tools.hint.claim': 'Так говорит сам сервер, и это никак не проверяется.',
  'tools.config-only': 'Больше нет',
  'tools.not-offered': 'Есть в конфиге, но сервер его не предлагает',
  'tools.not-seen': 'Есть в конфиге. Проверьте сервер, чтобы узнать, есть ли он там',
  'tools.left-config': 'В конфиге больше нет',
  'tools.hidden.bad-schema': 'Скрыт от модели: Codex не может разобрать его параметры',
  'tools.hidden.app-only': 'Скрыт от модели: сервер отвёл его только для приложений',

  'tools.from.plugin': 'из плагина',
  'tools.from.system': 'из системы',
  'tools.from.user': 'пользователь',
  'tools.from.profile': 'из профиля',
  'tools.from.project': 'из проекта',
  'tools.from.managed': 'админ',

  'approval.of-tool': 'Одобрение для {tool}',
  'approval.of-server': 'Одобрение по умолчанию',
  'approval.of-server.hint': 'Когда Codex сначала спрашивает вас, если у инструмента нет своей настройки',
  'approval.inherited': 'Как у сервера',
  'approval.own': 'Только этот инструмент',
  'approval.auto': 'Авто',
  'approval.prompt': 'Спрашивать',
  'approval.writes': 'Перед записью',
  'approval.approve': 'Не спрашивать',
  'approval.hint.runs': 'Codex запускает этот инструмент, не спрашивая.',
  'approval.hint.asks': 'Codex спрашивает, прежде чем запустить этот инструмент.',
  'approval.hint.refuses':
    'Codex не запустит этот инструмент: пришлось бы спросить, а вопросы в нём отключены. Чтобы разрешить, выберите «Не спрашивать».',

  'limit.field': 'Лимит вывода для {tool}',
  'limit.options': 'Параметры лимита для {tool}',
  'limit.default': '{unit, select, bytes {Авто: {amount, number} Б} other {Авто: {amount, number}}}',
  'limit.default.model':
    'Без лимита действует лимит модели: {unit, select, bytes {{amount, plural, one {# байт} few {# байта} many {# байт} other {# байта}}} other {{amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}}}.',
  'limit.default.global':
    'Без своего лимита действует ваш лимит для всех инструментов: {amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}.',
  'limit.default.script':
    'Без своего лимита действует лимит Codex: {amount, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}.',
  'limit.unbound': 'Не действует',
  'limit.unbound.fix': 'Не действует…',
  'limit.unbound.fix.hint':
    'Этот лимит не действует на вашу модель. Нажмите, чтобы узнать, во что обойдётся его работа.',
  'limit.unbound.count':
    '{count, plural, =1 {Этот лимит не действует} one {# лимит не действует} few {# лимита не действуют} many {# лимитов не действуют} other {# лимита не действуют}} на вашу модель.',
  'limit.unbound.plugin':
    'Лимиты не действуют на вашу модель, а для сервера из плагина Codex не позволяет это изменить.',
  'limit.enforce':
    '{count, plural, =1 {Задействовать лимит} one {Задействовать} few {Задействовать} many {Задействовать} other {Задействовать}}',
  'limit.enforce.cost':
    'Если {count, plural, =1 {его} one {их} few {их} many {их} other {их}} задействовать, в каждый чат добавится {tokens, plural, one {# токен} few {# токена} many {# токенов} other {# токена}}.',
  'limit.enforce.free': 'На вашей модели работа лимитов не добавит токенов.',
  'limit.enforce.uncounted': 'Работа лимитов добавит токенов в каждый чат. Проверьте сервер, чтобы узнать сколько.',
  'limit.enforce.choice': 'Задействовать лимиты сервера',
  'limit.enforce.why': 'Без этого лимиты не действуют на вашу модель.',
  'limit.enforce.why-anyway': 'На вашей модели лимиты действуют и без этого, но так не на всех моделях.',
  'limit.enforce.already': 'Лимиты этого сервера действуют на любой модели.',
  'limit.enforce.needless': 'Ваша модель и так соблюдает лимиты.',
  'limit.unused': 'Лимитов не осталось, но сервер всё ещё настроен на их работу.',
  'limit.unused.cost':
    'Его инструменты занимают около {upFront, plural, one {# токена} few {# токенов} many {# токенов} other {# токенов}} в каждом чате.',
  'limit.unused.remove': 'Выключить это',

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
};
