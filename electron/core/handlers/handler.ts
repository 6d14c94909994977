import type { CommandName, Input, Result } from '../contract/commands/index.ts';
import type { Core } from '../core.ts';

export type Handler<N extends CommandName> = (core: Core, input: Input<N>) => Result<N> | Promise<Result<N>>;
export type Handlers = { readonly [N in CommandName]?: Handler<N> };
