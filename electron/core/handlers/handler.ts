import type { CommandName, Input, Result } from '../contract/commands.ts';
import type { Core } from '../core.ts';

export type Handler<N extends CommandName> = (core: Core, input: Input<N>) => Result<N> | Promise<Result<N>>;
export type Handlers<Names extends CommandName> = { readonly [N in Names]: Handler<N> };

/** The handlers of the commands whose names start with one of the prefixes. */
export type HandlersOf<Prefix extends string> = Handlers<Extract<CommandName, Prefix | `${Prefix}.${string}`>>;
