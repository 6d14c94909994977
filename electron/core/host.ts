export type Variables = Readonly<Record<string, string | undefined>>;

/** What differs between the desktop app and one run of the CLI. */
export type Host = {
  readonly env: Variables;
  /** The project folder, if one is chosen. */
  readonly project?: string;
  /** Set by a host that stays: the core then watches the config, supervises servers and asks the login shell. */
  readonly desktop?: { openFile(file: string): Promise<void> };
};
