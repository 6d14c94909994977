import { Component, type ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/card.tsx';
import { Quote } from '../../ui/quote.tsx';
import { CopyDiagnostics } from './copy-diagnostics.tsx';

type Props = {
  /** What is shown. When it changes, the fault of what was shown before is forgotten. */
  subject?: unknown;
  /** Puts the account of a fault into what the children would have drawn around it, such as a dialog. */
  wrap?(account: ReactNode): ReactNode;
  children: ReactNode;
};

type State = { readonly subject?: unknown; readonly fault: string | null };

/** Stands in for children that fail to draw, so that the rest of the window stays usable. React needs a class for it. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { subject: this.props.subject, fault: null };

  static getDerivedStateFromError(error: unknown): State {
    return { fault: String(error) };
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State | null {
    return subject === state.subject ? null : { subject, fault: null };
  }

  override render(): ReactNode {
    const { wrap = (account) => account, children } = this.props;
    const { fault } = this.state;
    if (fault === null) return children;
    return wrap(
      <div className="fault" role="alert">
        <Card tone="bad" title={t('support.fault')}>
          <p>{t('support.fault.why')}</p>
          <Quote>{fault}</Quote>
          <CopyDiagnostics>
            <Button look="primary" onClick={() => this.setState({ fault: null })}>
              {t('support.retry')}
            </Button>
          </CopyDiagnostics>
        </Card>
      </div>,
    );
  }
}
