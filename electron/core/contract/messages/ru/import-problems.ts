export const importProblems = {
  'json-syntax':
    'Некорректный JSON: {reason, select, CommaExpected {пропущена запятая} ColonExpected {пропущено двоеточие} ValueExpected {пропущено значение} PropertyNameExpected {пропущено имя в двойных кавычках} CloseBraceExpected {нет закрывающей фигурной скобки} CloseBracketExpected {нет закрывающей квадратной скобки} EndOfFileExpected {после последней скобки есть текст} UnexpectedEndOfString {не закрыта строка} UnexpectedEndOfComment {не закрыт комментарий} InvalidEscapeCharacter {обратная косая черта в строке не удвоена} InvalidSymbol {есть текст вне прямых двойных кавычек} other {есть недопустимый в JSON символ}}.',
  'import-not-text': 'Это не текст в UTF-8. Если это конфиг, сохраните его в UTF-8 и повторите попытку.',
  'import-empty': 'Здесь пусто.',
  'import-not-a-config':
    'Это не конфиг MCP. Patchbay читает JSON, TOML, строку «mcp add», одну команду, URL или ссылку для установки.',
  'import-no-servers': 'В этом конфиге нет серверов.',
  'import-none-found': 'У других клиентов на этом компьютере серверов нет.',
  'import-bad-link': 'Ссылка для установки обрезана или повреждена.',
  'import-bad-line': 'В строке нужны имя сервера и команда или URL.',
  'import-bad-substitution': 'Подстановка в этой командной строке пуста, не закрыта или содержит пробел.',
  'import-bad-field': 'В {key} значение такого типа, какой там не использует ни один клиент.',
  'import-bad-url': '«{url}» не является адресом http или https.',
  'import-no-transport': 'Нет ни команды, ни URL.',
  'import-sse':
    'Сервер поддерживает только SSE, а Codex — только STDIO и Streamable HTTP. У многих серверов есть и адрес, оканчивающийся на /mcp.',
  'import-sse-address':
    'Адрес с окончанием /sse предназначен для SSE, а Codex поддерживает только STDIO и Streamable HTTP. У многих серверов есть и адрес с окончанием /mcp.',
  'import-transport': 'Сервер использует транспорт «{transport}», а Codex поддерживает только STDIO и Streamable HTTP.',
  'import-placeholder': 'В {key} есть подстановка, которую Codex передал бы как есть.',
  'import-expired': 'Предпросмотр устарел. Прочитайте серверы заново.',
  'import-unknown-candidate': 'Среди импортируемых серверов нет «{server}».',
  'import-unknown-question': 'Ни один импортируемый сервер не запрашивает «{id}».',
  'export-nothing': 'Нет серверов для экспорта.',
  'export-file-exists': '{file} уже существует, поэтому ничего не записано.',
};
