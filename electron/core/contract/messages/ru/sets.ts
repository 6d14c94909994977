export const setsProblems = {
  'unknown-set': 'Набора с именем «{set}» нет.',
  'unknown-set-near': 'Набора с именем «{set}» нет. Может быть, «{nearest}»?',
  'set-changed': 'Набор «{set}» с тех пор изменился, поэтому отменить это нельзя.',
  'set-exists': 'Набор с именем «{set}» уже есть.',
  'bad-set-name':
    'Имя набора — одна строка от 1 до {max, plural, one {# символа} few {# символов} many {# символов} other {# символов}}.',
  'profile-unloadable': 'Codex не может загрузить профиль {profile}, поэтому в него ничего не записано. {reason}',
  'set-unknown-servers':
    'В наборе нет {names}, поэтому {count, plural, =1 {этот сервер остаётся} one {эти серверы остаются} few {эти серверы остаются} many {эти серверы остаются} other {эти серверы остаются}} без изменений.',
  'set-unknown-tools':
    'В наборе нет {names}, поэтому {count, plural, =1 {этот инструмент остаётся} one {эти инструменты остаются} few {эти инструменты остаются} many {эти инструменты остаются} other {эти инструменты остаются}} без изменений.',
  'set-gone-servers':
    'В наборе есть {count, plural, =1 {сервер, которого} one {серверы, которых} few {серверы, которых} many {серверы, которых} other {серверы, которых}} здесь нет: {names}.',
  'set-gone-tools':
    'В наборе есть {count, plural, =1 {инструмент, которого} one {инструменты, которых} few {инструменты, которых} many {инструменты, которых} other {инструменты, которых}} больше нет: {names}.',
  'set-left-out':
    'В профиле пропущено: {names}. Codex не запустился бы в папке, где {count, plural, =1 {этот сервер не определён} one {эти серверы не определены} few {эти серверы не определены} many {эти серверы не определены} other {эти серверы не определены}}.',
  'set-kept':
    '{names} по-прежнему {count, plural, =1 {отличается} one {отличаются} few {отличаются} many {отличаются} other {отличаются}} от набора.',
};

export const sets = {
  'change.set-applied': 'Применён набор «{set}»',
  'change.set-saved': 'Сохранён набор «{set}»',
  'change.set-renamed': 'Набор «{set}» переименован в «{name}»',
  'change.set-removed': 'Удалён набор «{set}»',
  'change.set-profile': 'Набор «{set}» записан как профиль для codex -p {profile}',

  'sets.and-more': '{names} и ещё {count, number}',
  'sets.tool-of': '«{tool}» сервера {server}',
  'sets.about': 'Набор хранит под одним именем переключатели ваших серверов и их инструментов.',
  'sets.count': 'Вкл. {on} из {total, plural, one {# сервера} few {# серверов} many {# серверов} other {# серверов}}',
  'sets.drift': '{count, plural, =0 {как сейчас} one {# отличие} few {# отличия} many {# отличий} other {# отличия}}',
  'sets.drift.unknown': 'Не сравнивался: Codex не может загрузить конфигурацию',
  'sets.is-on': '{name}: включён',
  'sets.is-off': '{name}: выключен',
  'sets.save-as': 'Сохранить как набор…',
  'sets.update': 'Сохранить изменения в «{set}»',
  'sets.manage': 'Управление наборами…',
  'sets.title': 'Наборы',
  'sets.name': 'Имя',
  'sets.name.example': 'Веб-разработка',
  'sets.save.title': 'Сохранить переключатели как набор',
  'sets.save': 'Сохранить',
  'sets.replace': 'Заменить',
  'sets.replaces': 'Переключатели, сохранённые в «{set}», будут заменены.',
  'sets.failed': 'Не получилось',
  'sets.apply': 'Применить',
  'sets.actions': 'Действия с набором {set}',
  'sets.rename': 'Переименовать…',
  'sets.rename.title': 'Переименовать «{set}»',
  'sets.rename.do': 'Переименовать',
  'sets.remove': 'Удалить…',
  'sets.remove.title': 'Удалить «{set}»',
  'sets.remove.help': 'Переключатели не изменятся, а записанный из набора профиль останется.',
  'sets.remove.do': 'Удалить',
  'sets.profile': 'Записать как профиль…',
  'sets.profile.title': 'Записать «{set}» как профиль',
  'sets.profile.name': 'Профиль',
  'sets.profile.help': 'Чтобы использовать его, запустите codex -p {profile}. Остальные настройки профиля сохранятся.',
  'sets.profile.do': 'Записать',
  'sets.turns-on': 'Набор включит {name}',
  'sets.turns-off': 'Набор выключит {name}',
  'sets.more-differences': 'Ещё {count, plural, one {# отличие} few {# отличия} many {# отличий} other {# отличия}}',

  'tray.sets': 'Наборы',
  'tray.set': 'Набор: {set}',
  'tray.set-drifted': 'Набор: {set} (изменён)',
  'tray.set-not-applied': 'Набор «{set}» не применён',
  'tray.set-applied': 'Применён набор «{set}»',
  'sets.same': 'Переключатели совпадают с набором «{set}».',
};
