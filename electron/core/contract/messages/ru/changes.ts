export const changesProblems = {
  'changed-once-more': 'После вашего просмотра {server} снова изменился, поэтому ничего не принято.',
  'nothing-to-pin': '{server} не запускает незакреплённых пакетов npx или uvx из ваших конфигов.',
  'version-unknown': 'Установленная копия {name} не найдена. Укажите, какую версию закрепить.',
  'version-ambiguous': 'Установлено несколько версий {name}: {versions}. Укажите, какую закрепить.',
  'bad-version': '«{version}» не является точной версией вроде 1.4.2.',
};

export const changes = {
  'change.pinned': 'Для {server} закреплена версия {name} {version}',

  'changes.badge': 'изменён',
  'changes.title':
    '{count, plural, one {# изменение} few {# изменения} many {# изменений} other {# изменения}} в том, что предлагает {server}',
  'changes.added': 'новый',
  'changes.changed': 'изменён',
  'changes.removed': 'удалён',
  'changes.added.list': 'Новые: {tools}.',
  'changes.changed.list': 'Изменённые: {tools}.',
  'changes.removed.list': 'Удалённые: {tools}.',
  'changes.instructions': 'Указания',
  'changes.instructions.changed': 'Указания изменились.',
  'changes.part.title': 'Название',
  'changes.part.description': 'Описание',
  'changes.part.hints': 'Что он, по его словам, делает',
  'changes.part.schema': 'Схема ввода',
  'changes.part.output': 'Схема вывода',
  'changes.unattended': 'Запуск без вопроса: {tools}.',
  'changes.off': 'выключен',
  'changes.runs': 'Без вопроса',
  'changes.review': 'Просмотреть',
  'changes.accept': 'Принять',
  'changes.later': 'Не сейчас',
  'changes.switch-off': 'Выключить',
  'changes.ask': 'Спрашивать',
  'changes.in-effect': 'Codex уже получает новые версии. «Принять» лишь убирает значок.',
  'changes.failed': 'Не получилось',
  'changes.invisible': 'невидимый текст',
  'changes.invisible.hint': 'В описании есть символы, которые читает модель, но не отображает ни один шрифт.',

  'pin.offer': 'Версия {name} не закреплена: при любом запуске может появиться новая.',
  'pin.open': 'Закрепить…',
  'pin.title': 'Закрепить версию {name}',
  'pin.version': 'Версия',
  'pin.looking': 'Поиск установленной версии…',
  'pin.found': 'Установлена версия {version}.',
  'pin.do': 'Закрепить',

  'notification.tools-changed': '{server} изменил свои инструменты',
  'notification.tools-changed.several':
    'У {count, plural, one {# сервера} few {# серверов} many {# серверов} other {# серверов}} изменились инструменты',
  'notification.tools-changed.next':
    'Нажмите, чтобы увидеть изменения, выключить инструмент или потребовать одобрения.',
};
