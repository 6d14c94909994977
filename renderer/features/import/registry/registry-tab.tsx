import { PackageSearch } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Reply } from '../../../../electron/core/contract/commands/index.ts';
import type { Batch } from '../../../../electron/core/contract/import.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { RegistryEntry } from '../../../../electron/core/contract/registry.ts';
import { client } from '../../../store/client.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Select, TextField } from '../../../ui/fields.tsx';
import { Placeholder } from '../../../ui/placeholder.tsx';
import { Refusal } from '../../../ui/problem-details.tsx';
import { Panes } from '../panes.tsx';
import { CandidateDetails } from '../review/candidate-details.tsx';
import { ImportActions } from '../review/import-actions.tsx';
import { useReview } from '../review/review.ts';
import { Address } from './address.tsx';
import { Results } from './results.tsx';
import { useSearch } from './search.ts';
import './registry.css';

type Chosen = { readonly entry: RegistryEntry; readonly way: number };

function EntryHead({ entry, way, onWay }: Chosen & { onWay(way: number): void }): ReactNode {
  const { name, title, version, description, source, deprecated, ways } = entry;
  const field = useId();
  return (
    <>
      <header className="import-part">
        <div className="registry-title">
          <h3>{title ?? name}</h3>
          <Badge>{version}</Badge>
          {deprecated && <Badge tone="warning">{t('registry.deprecated')}</Badge>}
        </div>
        <p>{description}</p>
        {source && <code className="muted">{source}</code>}
      </header>
      {ways.length > 1 && (
        <div className="panes-field">
          <label htmlFor={field}>{t('registry.way')}</label>
          <Select id={field} value={way} onChange={({ target }) => onWay(Number(target.value))}>
            {ways.map(({ kind, identifier }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a way is known by its place.
              <option key={index} value={index}>
                {t(kind === 'remote' ? 'registry.way.remote' : 'registry.way.package', { kind, identifier })}
              </option>
            ))}
          </Select>
        </div>
      )}
    </>
  );
}

export function RegistryTab(): ReactNode {
  const search = useSearch();
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [batch, setBatch] = useState<Reply<Batch> | null>(null);
  const review = useReview(chosen && batch);
  useEffect(() => {
    if (!chosen) return setBatch(null);
    let isCurrent = true;
    const { entry, way } = chosen;
    void client
      .call('import.registry.choose', { name: entry.name, version: entry.version, way })
      .then((reply) => isCurrent && setBatch(reply));
    return () => {
      isCurrent = false;
    };
  }, [chosen]);

  function choose(entry: RegistryEntry): void {
    if (entry !== chosen?.entry)
      setChosen({
        entry,
        way: Math.max(
          entry.ways.findIndex(({ problem }) => !problem),
          0,
        ),
      });
  }

  function leaveRegistry(): void {
    setChosen(null);
    search.restart(false);
  }

  const side = (
    <>
      <TextField
        type="search"
        aria-label={t('registry.search')}
        placeholder={t('registry.search')}
        value={search.query}
        onChange={({ target }) => search.type(target.value)}
      />
      <Results search={search} chosen={chosen?.entry} onChoose={choose} />
      <Address onChange={leaveRegistry} onRefresh={() => search.restart(true)} />
    </>
  );
  return (
    <Panes side={side} foot={<ImportActions review={review} />}>
      {chosen ? (
        <EntryHead {...chosen} onWay={(way) => setChosen({ ...chosen, way })} />
      ) : (
        <Placeholder icon={PackageSearch} title={t('registry.empty')}>
          <p>{t('registry.empty.why')}</p>
        </Placeholder>
      )}
      {review.problem && <Refusal title={t('registry.unusable')} problem={review.problem} />}
      {review.current && <CandidateDetails candidate={review.current} review={review} />}
    </Panes>
  );
}
