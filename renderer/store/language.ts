import { create } from 'zustand';
import { type Language, speak } from '../../electron/core/contract/messages/index.ts';

export const useLanguage = create<Language>(() => 'en');

export async function takeLanguage(language: Language): Promise<void> {
  await speak(language);
  document.documentElement.lang = language;
  useLanguage.setState(language, true);
}
