import { openServerDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const ToolDialog = lazyPart(() => import('./tool-dialog.tsx'), 'ToolDialog');

export function openToolTest(server: string, tool: string): void {
  openServerDialog(server, <ToolDialog server={server} tool={tool} />);
}
