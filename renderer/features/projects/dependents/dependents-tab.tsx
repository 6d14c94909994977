import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { useFocusCount } from '../../../store/focus.ts';
import { useReply } from '../../../store/reply.ts';
import { useSnapshot } from '../../../store/snapshot.ts';
import { Loading, Placeholder } from '../../../ui/placeholder.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { Agent, Skill } from './dependent.tsx';

export function DependentsTab(): ReactNode {
  const inView = useSnapshot(({ view, servers }) => JSON.stringify([view, servers.map(({ revision }) => revision)]));
  // Nothing watches these files, and they are edited in another window.
  const reply = useReply('projects.dependents', {}, `${useFocusCount()} ${inView}`);
  if (!reply) return <Loading label={t('dependents.loading')} />;
  if (!reply.ok) return <Refusal title={t('dependents.failed')} problem={reply.problem} />;
  const { skills, agents } = reply.value;
  if (skills.length + agents.length === 0) {
    return (
      <Placeholder icon={Puzzle} title={t('dependents.none')}>
        <p>{t('dependents.none.why')}</p>
      </Placeholder>
    );
  }
  return (
    <>
      <Section kind="skills">
        {skills.map((skill) => (
          <Skill key={skill.file} skill={skill} />
        ))}
      </Section>
      <Section kind="agents">
        {agents.map((agent) => (
          <Agent key={agent.file} agent={agent} />
        ))}
      </Section>
    </>
  );
}

function Section({ kind, children }: { kind: 'skills' | 'agents'; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <>
      <h3>{t(`dependents.${kind}`)}</h3>
      <p className="dependents-about">{t(`dependents.${kind}.about`)}</p>
      <ul className="dependents" aria-label={t(`dependents.${kind}`)}>
        {children}
      </ul>
    </>
  );
}
