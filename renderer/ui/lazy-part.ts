import { type ComponentType, lazy } from 'react';

/** A named export that is loaded when it is first drawn. */
export function lazyPart<Name extends string, Props extends object>(
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({ default: (await load())[name] })) as ComponentType<Props>;
}
