export const registryProblems = {
  'registry-bad-address': 'Адрес реестра начинается с http:// или https:// и не содержит параметров запроса и пароля.',
  'registry-unreachable': 'Реестр {address} недоступен ({reason}).',
  'registry-slow': 'Реестр {address} не ответил за {seconds} с.',
  'registry-status': 'Реестр {address} ответил HTTP-статусом {status}.',
  'registry-nonsense': 'Ответ от {address} не является ответом реестра MCP.',
  'registry-cancelled': 'Поиск отменён.',
  'registry-unknown-entry': 'В реестре нет версии «{version}» для {name}.',
  'registry-deleted': 'Реестр отозвал {name}: так поступают со спамом и вредоносным ПО.',
  'registry-no-way': 'У {name} нет такого пакета или адреса.',
  'registry-package-kind': 'Patchbay не может установить пакет типа «{kind}».',
  'registry-package-transport':
    'Этот пакет запускает веб-сервер, а Codex этого не умеет. Запустите его сами и вставьте адрес.',
  'registry-bad-package': '«{identifier}» не является именем пакета.',
  'registry-unpinned': 'В записи нет точной версии {identifier}, поэтому неизвестно, что запустится.',
  'registry-other-index': 'Это пакет из {index}, а Patchbay устанавливает только из публичных индексов.',
};

export const registry = {
  'registry.search': 'Поиск по имени',
  'registry.results': 'Записи реестра',
  'registry.loading': 'Запрос к реестру…',
  'registry.more': 'Показать ещё',
  'registry.back': 'Все результаты',
  'registry.retry': 'Повторить',
  'registry.refresh': 'Обновить',
  'registry.failed': 'Реестр не ответил',
  'registry.offline': 'Нет связи. Эти записи сохранены {age}.',
  'registry.no-match': 'Записей с таким именем нет.',
  'registry.unreadable':
    '{count, plural, one {# запись не в формате реестра и не показана} few {# записи не в формате реестра и не показаны} many {# записей не в формате реестра и не показаны} other {# записи не в формате реестра и не показаны}}.',
  'registry.warning':
    'Публиковать в реестре может кто угодно, и код никто не проверяет. Устанавливайте только то, чему доверяете.',
  'registry.deprecated': 'устарел',
  'registry.way': 'Запуск',
  'registry.way.remote': 'Удалённый адрес: {identifier}',
  'registry.way.package': '{kind}: {identifier}',
  'registry.unusable': 'Не подходит для Codex',
  'registry.address': 'Адрес реестра',
  'registry.address.help': 'Patchbay обращается к нему, только пока вы его просматриваете.',
  'registry.address.change': 'Изменить',
  'registry.address.hint': 'Пусто — официальный реестр',
  'registry.address.save': 'Сохранить',
};
