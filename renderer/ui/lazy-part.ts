import { type FunctionComponent, lazy } from 'react';

/** A named export that is loaded when it is first drawn. */
export function lazyPart<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as FunctionComponent })) as Module[Name];
}
