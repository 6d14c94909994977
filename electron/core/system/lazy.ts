/** A value that is made when first asked for. `made` tells, without making it, whether it has been. */
export type Lazy<T> = (() => T) & { readonly made: () => T | undefined };

export function lazy<T>(make: () => T): Lazy<T> {
  let value: T | undefined;
  function get(): T {
    value ??= make();
    return value;
  }
  return Object.assign(get, { made: () => value });
}
