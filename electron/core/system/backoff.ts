export type BackoffTimings = {
  /** The wait before each restart in a row. One more crash is a crash loop. */
  readonly restartMs: readonly number[];
  /** A server that ran for this long starts its count of crashes anew. */
  readonly stableMs: number;
};

/** Counts a server's crashes in a row, and spaces out its restarts. */
export class Backoff {
  #crashes = 0;

  get crashes(): number {
    return this.#crashes;
  }

  /** How long to wait before the restart, or undefined in a crash loop. */
  afterCrash(ranMs: number, { restartMs, stableMs }: BackoffTimings): number | undefined {
    if (ranMs >= stableMs) this.reset();
    return restartMs[this.#crashes++];
  }

  reset(): void {
    this.#crashes = 0;
  }
}
