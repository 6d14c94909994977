import type { Fields } from '../../../electron/core/contract/test-calls.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const ToolDialog = lazyPart(() => import('./tool-dialog.tsx'), 'ToolDialog');

/** With `args`, the form starts with those. */
export function openToolTest(server: string, tool: string, args?: Fields): void {
  openServerDialog(server, <ToolDialog server={server} tool={tool} args={args} />);
}
