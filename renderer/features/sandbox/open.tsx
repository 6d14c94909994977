import { openServerDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

export const SandboxDialog = lazyPart(() => import('./sandbox-dialog.tsx'), 'SandboxDialog');

export function openSandbox(server: string): void {
  openServerDialog(server, <SandboxDialog server={server} />);
}
