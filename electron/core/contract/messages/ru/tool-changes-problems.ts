export const toolChangesProblems = {
  'changed-once-more': 'После вашего просмотра {server} снова изменился, поэтому ничего не принято.',
  'nothing-to-pin': '{server} не запускает незакреплённых пакетов npx или uvx из ваших конфигов.',
  'version-unknown': 'Установленная копия {name} не найдена. Укажите, какую версию закрепить.',
  'version-ambiguous': 'Установлено несколько версий {name}: {versions}. Укажите, какую закрепить.',
  'bad-version': '«{version}» не является точной версией вроде 1.4.2.',
};
