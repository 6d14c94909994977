export const projectsProblems = {
  'confirm-whole':
    'Git передаёт {files} другим, и их Codex не запустится, если у них нет {servers}. Patchbay может записать в файл сервер целиком, без секретов, и тогда его получат и они: {targets}',
  'whole-holds-secret':
    'Git передаёт {file} другим, их Codex для загрузки нужен {key} сервера {server}, а там секрет. Сначала вынесите секрет в переменную или внесите изменение для всех проектов.',
  'whole-loses-set-up':
    'Git передаёт {file} другим, и их Codex нужна полная запись {server}. Она обошла бы защиту {server} или способ получения его секретов на этом компьютере. Внесите изменение для всех проектов или в профиле.',
  'whole-without-secrets': 'У {server} не скопированы секреты: {keys}. Другим нужны свои.',
  'whole-unshared': 'В этом проекте Codex запускает {server} сам, а не через Patchbay.',
  'kept-private': 'Файл скрыт от git через .git/info/exclude.',
  'partial-entries': 'Git передаёт {file} другим, и их Codex не загрузится, если у них нет {servers}.',
  'worktrees-reached':
    '{count, plural, one {Также в # рабочем дереве} few {Также в # рабочих деревьях} many {Также в # рабочих деревьях} other {Также в # рабочих деревьях}}: {worktrees}.',
  'worktrees-unreached':
    '{count, plural, one {Не действует в # рабочем дереве} few {Не действует в # рабочих деревьях} many {Не действует в # рабочих деревьях} other {Не действует в # рабочих деревьях}} со своими настройками: {worktrees}.',
  'choices-lost':
    'Ваши личные настройки {servers} пропали из {file}. Git заменяет такой файл без вопросов, например при pull.',
  'choices-not-in-worktree': 'В рабочем дереве {folder} нет ваших личных настроек {servers}.',
  'project-file-ignored': '{file} пропущен: Codex игнорирует его, потому что проект не доверенный.',
  'commit-to-share': 'Закоммитьте файл, чтобы его получила команда.',
  'nothing-to-share': 'В этом проекте нет .codex/config.toml, делиться нечем.',
  'ignored-by-own-rule':
    '{file} скрыт от git правилом, которое писал не Patchbay. Его покажет «git check-ignore -v»: сначала удалите его.',
  'project-secret': 'В {key} секрет, который прочтёт каждый, кто получит проект. Передавайте его по имени переменной.',
  'project-home-path': 'В {key} путь из чьей-то домашней папки, которого у других не будет.',
  'project-unpinned': '{server} запускает {package} без точной версии, поэтому у каждого она может оказаться своей.',
};

export const projects = {
  'change.shared-with-team': 'Настройки проекта открыты команде',
  'change.made-whole': 'Серверы целиком вписаны в конфиг проекта',
  'change.choices-reapplied': 'Личные настройки применены',
  'change.switch-removed': 'Убран отдельный переключатель {server}',
  'audience.user': 'для всех проектов',
  'audience.profile': 'для этого профиля',
  'audience.project': 'для этого проекта',
  'audience.private': 'для этого проекта, только для вас',
  'audience.team': 'для этого проекта и его команды',
  'outcome.preview-for': 'Ничего не сохранено. Изменение было бы таким, {audience}:',
  'preview.audience': 'Это будет действовать {audience}.',
  'window.idle.scope': 'Переключатели действуют {audience}. Каждое изменение видно здесь, и его можно отменить.',
  'confirm.whole': 'Вписать сервер и сохранить',
  'projects.about': 'Какие серверы есть у Codex в каждом проекте и профиле',
  'projects.tab.servers': 'Серверы',
  'projects.loading': 'Читаем проекты…',
  'projects.failed': 'Не удалось прочитать проекты',
  'projects.none': 'Проектов пока нет',
  'projects.none.why':
    'Каждая папка, которой вы доверяете в Codex или которую выберете здесь, получит строку переключателей.',
  'projects.column.where': 'Где',
  'projects.column.own': 'Только здесь',
  'projects.all': 'Все проекты',
  'projects.worktree': 'Рабочее дерево {project}',
  'projects.private': 'Только для вас',
  'projects.cell': '{server}: {place}',
  'projects.origin.inherited': 'Унаследовано',
  'projects.origin.here': 'Задано здесь',
  'projects.origin.admin': 'Админ',
  'projects.follow': 'Вернуть {server} ({place}) к общей настройке',
  'projects.more': 'Показать ещё {count}',
  'projects.share': 'Поделиться с командой',
  'projects.make-whole': 'Вписать серверы',
  'projects.reapply': 'Применить',
  'projects.reapply.review': 'Применить снова…',
  'projects.reapply.title': 'Снова применить личные настройки',
  'projects.forget': 'Забыть',
  'projects.notices':
    '{count, plural, one {# проект требует внимания} few {# проекта требуют внимания} many {# проектов требуют внимания} other {# проекта требуют внимания}}',
};
