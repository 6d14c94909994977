import { type ReactNode, useEffect } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { Badge } from '../../ui/badge.tsx';
import { examine, useFindings, useFindingsRevision } from './findings.ts';
import './doctor-count.css';

/** Long enough for the launch, or a run of clicks, to be over. */
const QUIET_MS = 2000;

export function DoctorCount(): ReactNode {
  const revision = useFindingsRevision();
  const errors = useSnapshot(({ config }) => config.problems.length);
  const report = useFindings(({ reply }) => reply);
  useEffect(() => {
    const timer = setTimeout(examine, QUIET_MS, revision);
    return () => clearTimeout(timer);
  }, [revision]);

  const count =
    errors + (report?.ok ? report.value.problems.filter(({ severity }) => severity === 'warning').length : 0);
  return (
    count > 0 && (
      <span className="doctor-count">
        <Badge tone={errors > 0 ? 'bad' : 'warning'} title={t('doctor.count', { count })}>
          {String(count)}
        </Badge>
      </span>
    )
  );
}
