import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Reply } from '../../../../electron/core/contract/commands/index.ts';
import type { Batch } from '../../../../electron/core/contract/import.ts';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { RegistryEntry } from '../../../../electron/core/contract/registry.ts';
import { client } from '../../../store/client.ts';
import { closeDialog } from '../../../store/dialog.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Select, TextField } from '../../../ui/fields.tsx';
import { AddForm } from '../add-form.tsx';
import type { Destination } from '../destination.ts';
import { CandidateList } from '../review/candidate-list.tsx';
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
      <div className="registry-entry">
        <div className="registry-title">
          <h3>{title ?? name}</h3>
          <Badge>{version}</Badge>
          {deprecated && <Badge tone="warning">{t('registry.deprecated')}</Badge>}
        </div>
        <p>{description}</p>
        {source && <code className="muted">{source}</code>}
      </div>
      {ways.length > 1 && (
        <div className="candidate-question">
          <label htmlFor={field}>
            <b>{t('registry.way')}</b>
          </label>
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

export function RegistryTab({ destination }: { destination: Destination }): ReactNode {
  const search = useSearch();
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const [left, setLeft] = useState<string>();
  const [batch, setBatch] = useState<Reply<Batch> | null>(null);
  const review = useReview(chosen && batch, destination);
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
    const usable = entry.ways.findIndex(({ problem }) => !problem);
    setChosen({ entry, way: Math.max(usable, 0) });
    setLeft(entry.name);
  }

  if (chosen) {
    return (
      <AddForm addition={review.addition} destination={destination}>
        <Button look="link" data-back autoFocus onClick={() => setChosen(null)}>
          <ChevronLeft />
          {t('registry.back')}
        </Button>
        <EntryHead {...chosen} onWay={(way) => setChosen({ ...chosen, way })} />
        <CandidateList review={review} failure={t('registry.unusable')} />
      </AddForm>
    );
  }
  return (
    <>
      <div className="add-fields registry-search">
        <TextField
          type="search"
          aria-label={t('registry.search')}
          placeholder={t('registry.search')}
          value={search.query}
          onChange={({ target }) => search.type(target.value)}
        />
        <p className="muted">{t('registry.warning')}</p>
        <Results search={search} left={left} onChoose={choose} />
      </div>
      <div className="add-foot">
        <Address onChange={() => search.restart(false)} onRefresh={() => search.restart(true)} />
        <div>
          <Button onClick={closeDialog}>{t('confirm.cancel')}</Button>
        </div>
      </div>
    </>
  );
}
