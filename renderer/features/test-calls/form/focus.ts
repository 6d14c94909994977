import { type RefObject, useEffect, useRef } from 'react';

/** Gives the focus to the first control of a new form that is a field or matches `fallback`. */
export function useFocusedForm(fallback: string): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(`.field, ${fallback}`)?.focus(), [fallback]);
  return form;
}
