export const overview = {
  'window.codex-missing': 'Codex не найден. Правки работают, но без подтверждения и входа.',
  'window.first-run': 'Без вашей команды ничего не запустится.',
  'window.first-run.why':
    '«Проверить все» выполнит команду каждого сервера или обратится по его адресу, как это делает Codex.',
  'window.held': 'Ничего не запустится, пока вы не нажмёте «Проверить все».',
  'window.held.why': 'Сначала просмотрите список.',
  'window.locked': 'Codex не может загрузить конфиг. Это последние известные серверы; пока они заблокированы.',
  'window.locked.why': 'Почему',
  'window.only-ignored': 'Серверы этого проекта игнорируются',
  'window.only-ignored.why': 'Прежде чем доверять проекту, посмотрите, что они запустят.',
  'window.no-config': 'У Codex пока нет конфига',
  'window.no-config.why': 'Patchbay искал файл {file}.',
  'window.no-servers': 'MCP-серверов пока нет',
  'window.no-servers.why': 'В {file} их нет.',
  'window.no-servers.next': 'Сервер даёт Codex инструменты. Добавьте его, указав команду или адрес.',
};
