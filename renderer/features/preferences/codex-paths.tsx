import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { describeProblem, describeRelease } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { OLDEST_CODEX, supports } from '../../../electron/core/contract/releases.ts';
import type { ProgramPaths } from '../../../electron/core/contract/reports.ts';
import { client } from '../../store/client.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { Row, Text } from '../../ui/setting-row.tsx';
import { useSought } from '../../ui/sought.ts';

export function CodexPaths(): ReactNode {
  const reply = useReply(
    'preferences.paths',
    {},
    useSnapshot((snapshot) => snapshot),
  );
  if (!reply) return null;
  if (!reply.ok) return <Refusal title={t('settings.failed')} problem={reply.problem} />;
  const { codexProgram, codexHome, codexVersion, otherVersions } = reply.value;
  return (
    <>
      <PathRow which="codexProgram" path={codexProgram}>
        {codexVersion && (
          <p className="setting-note" data-tone={supports(codexVersion, OLDEST_CODEX) ? 'neutral' : 'warning'}>
            {describeRelease(codexVersion)}
          </p>
        )}
        {otherVersions.map((copy) => (
          <p key={copy.kind} className="setting-note" data-tone="warning" title={copy.program}>
            {t('release.other', copy)}
          </p>
        ))}
      </PathRow>
      <PathRow which="codexHome" path={codexHome} />
    </>
  );
}

type Props = { which: 'codexProgram' | 'codexHome'; path: ProgramPaths['codexHome']; children?: ReactNode };

function PathRow({ which, path: { inUse, chosen, variable }, children }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [fault, setFault] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useSought(which, form);
  const label = t(`settings.paths.${which}`);

  async function choose(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (typed === null) return;
    const reply = await client.call('preferences.setPaths', { [which]: typed.trim() });
    if (reply.ok) setTyped(null);
    else setFault(describeProblem(reply.problem));
  }

  function type(text: string): void {
    setTyped(text);
    setFault(undefined);
  }

  return (
    <form className="settings" ref={form} onSubmit={choose}>
      <Row label={label} help={t(`settings.paths.${which}.help`)} fault={fault}>
        {(described) => (
          <>
            <div className="setting-line">
              <Text
                label={label}
                value={typed ?? chosen ?? ''}
                placeholder={t('settings.paths.automatic')}
                onText={type}
                {...described}
              />
              <Button type="submit" aria-disabled={typed === null}>
                {t('settings.paths.use')}
              </Button>
            </div>
            <p className="setting-note" data-tone={inUse === null ? 'warning' : 'neutral'}>
              {inUse === null ? t('settings.paths.missing') : t('settings.paths.in-use', { path: inUse })}
            </p>
            {children}
            {variable && (
              <p className="setting-note" data-tone={chosen ? 'warning' : 'neutral'}>
                {t('settings.paths.overruled', { variable })}
              </p>
            )}
          </>
        )}
      </Row>
    </form>
  );
}
