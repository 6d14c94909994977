export const overview = {
  'window.held': 'Ничего не запустится, пока вы не нажмёте «Проверить все».',
  'window.held.why': 'Сначала просмотрите список.',
  'window.locked': 'Codex не может загрузить конфиг. Это последние известные серверы; пока они заблокированы.',
  'window.locked.why': 'Почему',

  'overview.about': 'Что нужно вашим MCP-серверам и что стоит сделать',
  'overview.checked': 'Проверено {age}',
  'overview.checked-for': 'Проверено {age}, для Codex {version}',
  'overview.doctor.hint': 'Находит и исправляет ошибки в конфиге Codex',
  'overview.more': 'Показать ещё {count}',
  'overview.review': 'Посмотреть',

  'overview.begin': 'С чего начать',
  'overview.no-config': 'У Codex пока нет конфига',
  'overview.no-config.why': 'Сервер даёт Codex инструменты. Добавьте первый, и появится файл {file}.',
  'overview.no-servers': 'MCP-серверов пока нет',
  'overview.no-servers.why': 'Сервер даёт Codex инструменты. В {file} их нет.',
  'overview.add': 'Добавить первый',
  'overview.found':
    'Проверки {count, plural, one {ждёт # сервер} few {ждут # сервера} many {ждут # серверов} other {ждут # сервера}}: {names}',
  'overview.untried':
    '{count, plural, one {Не проверен # сервер} few {Не проверены # сервера} many {Не проверено # серверов} other {Не проверены # сервера}}: {names}',
  'overview.consent': 'Без вашей команды ничего не запустится.',
  'overview.consent.why':
    'Проверка запускает команду каждого сервера или обращается по его адресу, как это сделал бы Codex.',
  'overview.check': 'Проверить',
  'overview.checking':
    '{count, plural, one {Запускается # сервер} few {Запускаются # сервера} many {Запускаются # серверов} other {Запускаются # сервера}}…',
  'overview.apps':
    'В {clients} {count, plural, one {найден # сервер} few {найдено # сервера} many {найдено # серверов} other {найдено # сервера}}',
  'overview.apps.why': 'Codex тоже может ими пользоваться. Выберите, какие скопировать.',
  'overview.apps.review': 'Выбрать серверы',

  'overview.needs': 'Требует внимания',
  'overview.count': 'Требует внимания: {count}',
  'overview.well': 'Сейчас ничего',
  'overview.well.why':
    '{count, plural, =0 {Все серверы выключены.} one {Работает # сервер.} few {Работают все # сервера.} many {Работают все # серверов.} other {Работают все # сервера.}}',
  'overview.well.unknown': 'Сбоев нет, но отсюда Patchbay не может проверить {names}.',
  'overview.partly':
    'Запустились {count} из {total, plural, one {# сервера} few {# серверов} many {# серверов} other {# серверов}}',
  'overview.partly.why': 'Ниже — то, что требует внимания.',
  'overview.repair': 'Исправить',
  'overview.no-codex': 'Codex не найден',
  'overview.no-codex.why': 'Правки работают, но без подтверждения и входа. Установите его или укажите, где он.',
  'overview.no-codex.locate': 'Указать путь',
  'overview.fails': '{server}: {cause}',
  'overview.fails.why': 'Codex остаётся без его инструментов.',
  'overview.fix': 'Исправление: {fix}',
  'overview.sign-in': '{server} требует входа',
  'overview.enter-key': 'Ввести ключ',
  'overview.show-why': 'Подробнее',
  'overview.ignored': 'Codex игнорирует {names} из этого проекта',
  'overview.ignored.why': 'Прежде чем доверять проекту, посмотрите, что он запустит.',
  'overview.changes.why': 'Codex уже использует новую версию. Посмотрите, что она сообщает модели.',
  'overview.notice': 'Проект {project} требует внимания',

  'overview.instant':
    'Запускайте {count, plural, one {# сервер} few {# сервера} many {# серверов} other {# сервера}} мгновенно',
  'overview.instant.wait':
    'В каждом новом Codex {count, plural, =1 {он запускается} one {они запускаются} few {они запускаются} many {они запускаются} other {они запускаются}} {seconds, number, ::.#} с.',
  'overview.instant.memory':
    'Без дела {count, plural, =1 {он занимает} one {они занимают} few {они занимают} many {они занимают} other {они занимают}} около {megabytes, number} МБ.',
  'overview.instant.on': 'Включить',
  'overview.key': 'Уберите ключ {name} сервера {server} из конфига',
  'overview.key.why': 'Его прочтёт любой, кто получит копию файла {file}.',
  'overview.unasked':
    'Посмотрите {count, plural, one {# инструмент, который меняет} few {# инструмента, которые меняют} many {# инструментов, которые меняют} other {# инструмента, которые меняют}} данные без спроса',
  'overview.unasked.why': 'Серверы: {names}. Codex может сначала спрашивать вас.',
  'overview.pin':
    'Закрепите версию {count, plural, one {# сервера} few {# серверов} many {# серверов} other {# серверов}}',
  'overview.pin.why': 'Любой новый выпуск {names} запустится раньше, чем вы его увидите.',
  'overview.findings':
    'Исправьте {count, plural, one {# настройку, которая работает} few {# настройки, которые работают} many {# настроек, которые работают} other {# настройки, которые работают}} не так, как задумано',
  'overview.unused-tools':
    'Выключите {count, plural, one {# инструмент} few {# инструмента} many {# инструментов} other {# инструмента}} без вызовов за {days} дней',
  'overview.unused-servers':
    'Выключите {count, plural, one {# сервер} few {# сервера} many {# серверов} other {# сервера}} без вызовов за {days} дней',
  'overview.unused.why': 'Токенов в описаниях у {names}: {tokens, number}.',
  'overview.dismiss': 'Скрыть',
  'overview.dismissed': 'Скрытые советы',
  'overview.dismissed.count': 'Скрыто: {count}',
  'overview.bring-back': 'Вернуть',

  'overview.activity': 'Активность за 30 дней',
  'overview.activity.all': 'По инструментам',
  'overview.activity.none': 'Codex не вызывал инструменты серверов. Его вызовы появятся здесь.',
};
