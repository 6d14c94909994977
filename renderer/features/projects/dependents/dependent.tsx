import type { ReactNode } from 'react';
import { describePlace, describeProblem, type Tone } from '../../../../electron/core/contract/describe.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Dependents } from '../../../../electron/core/contract/reports.ts';
import { useLocked, useSnapshot } from '../../../store/snapshot.ts';
import { showServer } from '../../../store/view.ts';
import { Button } from '../../../ui/button.tsx';
import { ToneMark } from '../../../ui/tone-mark.tsx';
import { openAdd } from '../../import/open.tsx';
import './dependents.css';

type Need = Dependents['skills'][number]['needs'][number];

function Dependent({ name, file, children }: { name: string; file: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <div className="dependent-name">
        <h4>{name}</h4>
        <code className="one-line" title={file}>
          {file}
        </code>
      </div>
      {children}
    </li>
  );
}

type LineProps = { tone: Tone; name: string; detail?: string | null; children?: ReactNode };

function Line({ tone, name, detail, children }: LineProps): ReactNode {
  return (
    <div className="dependent-line">
      <ToneMark tone={tone} />
      <p>
        <b>{name}</b> <span className="muted">{detail}</span>
      </p>
      {children}
    </div>
  );
}

export function Skill({ skill }: { skill: Dependents['skills'][number] }): ReactNode {
  return (
    <Dependent {...skill}>
      {skill.needs.map((need) => (
        <NeedLine key={`${need.name} ${need.target}`} need={need} />
      ))}
    </Dependent>
  );
}

function NeedLine({ need: { name, target, metBy, settings } }: { need: Need }): ReactNode {
  const locked = useLocked();
  const met = useSnapshot(({ servers }) => servers.find((server) => server.name === metBy));
  if (met) {
    return (
      <Line tone={met.enabled ? 'good' : 'warning'} name={name} detail={target}>
        <Button look="link" onClick={() => showServer(met.name)}>
          {t(met.enabled ? 'dependents.need.met' : 'dependents.need.off', { server: met.name })}
        </Button>
      </Line>
    );
  }
  return (
    <Line tone="warning" name={name} detail={target}>
      <span data-tone="warning">{t('dependents.need.missing')}</span>
      <Button
        aria-label={t('dependents.need.add', { server: name })}
        disabled={locked}
        onClick={() => openAdd({ name, settings: settings ?? undefined })}
      >
        {t('settings.add')}
      </Button>
    </Line>
  );
}

export function Agent({ agent }: { agent: Dependents['agents'][number] }): ReactNode {
  const servers = useSnapshot((snapshot) => snapshot.servers);
  const { name, problem, file } = agent;
  if (problem) {
    return (
      <Dependent name={name} file={describePlace(problem.place ?? { file })}>
        <Line tone="bad" name={t('dependents.agent.dropped')} detail={describeProblem(problem)} />
      </Dependent>
    );
  }
  return (
    <Dependent {...agent}>
      {agent.servers.map((server) => (
        <Line key={server} tone="neutral" name={server}>
          {servers.some((own) => own.name === server && own.enabled) ? (
            <Button look="link" onClick={() => showServer(server)}>
              {t('dependents.agent.inherited', { server })}
            </Button>
          ) : (
            <span className="muted">{t('dependents.agent.unused')}</span>
          )}
        </Line>
      ))}
    </Dependent>
  );
}
