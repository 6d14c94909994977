import { openDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const TrustDialog = lazyPart(() => import('./trust-dialog.tsx'), 'TrustDialog');

export function reviewTrust(): void {
  openDialog(<TrustDialog />);
}
