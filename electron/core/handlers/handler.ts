import type { CommandName, Input, Result } from '../contract/commands/index.ts';
import type { Core } from '../core.ts';

type GroupOf<N> = N extends `${infer G}.${string}` ? G : N;

export type Group = GroupOf<CommandName>;
export type Handler<N extends CommandName> = (core: Core, input: Input<N>) => Result<N> | Promise<Result<N>>;
export type Handlers<G extends Group> = { readonly [N in Extract<CommandName, G | `${G}.${string}`>]: Handler<N> };
