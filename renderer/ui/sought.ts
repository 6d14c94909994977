import { type RefObject, useEffect } from 'react';
import { create } from 'zustand';

type Name = 'serverSettings' | 'codexProgram' | 'codexHome' | 'advice';

const useName = create<{ name?: Name }>(() => ({}));

/** Takes the user to a part of a page, now or as soon as it is drawn. */
export function seek(name: Name): void {
  useName.setState({ name });
}

/** Makes `part` the one that `seek` finds by that name. Its first text field gets the focus, or else its first button. */
export function useSought(name: Name | undefined, part: RefObject<HTMLElement | null>): void {
  const isSought = useName((sought) => name !== undefined && sought.name === name);
  useEffect(() => {
    if (!isSought || !part.current) return;
    useName.setState({ name: undefined });
    const field = part.current.querySelector<HTMLElement>('input[type="text"]:enabled');
    (field ?? part.current.querySelector('button'))?.focus({ preventScroll: true });
    part.current.scrollIntoView();
  });
}
