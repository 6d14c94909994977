declare module 'fd-lock' {
  /** Takes an exclusive `flock` without waiting, and says whether it got it. */
  export default function tryLock(descriptor: number): boolean;
}
