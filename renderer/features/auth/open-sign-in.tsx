import { openDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const SignInDialog = lazyPart(() => import('./sign-in-dialog.tsx'), 'SignInDialog');

export function openSignIn(server: string): void {
  openDialog(<SignInDialog key={server} server={server} />);
}
