import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import type { Block } from '../../../../electron/core/contract/test-calls.ts';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { PagedText, wholePart } from './paged-text.tsx';

/** Handing the browser a larger picture or sound stalls the window, so it waits until it is asked for. */
const EAGER_BYTES = 1_500_000;

type Props = { run: string; index: number; block: Block };

export function BlockView({ run, index, block }: Props): ReactNode {
  const { kind, role, name, uri, mimeType, bytes } = block;
  const caption = (
    <>
      {role && <Badge>{role}</Badge>}
      <b>{t(`test-calls.block.${kind}`)}</b>
      {[name, kind !== 'link' && uri, mimeType, bytes !== undefined && t('test-calls.block.bytes', { bytes })]
        .filter(Boolean)
        .join(' · ')}
    </>
  );
  if (kind === 'text' || kind === 'structured') {
    return (
      <PagedText run={run} part={index}>
        {caption}
      </PagedText>
    );
  }
  return (
    <figure className="block">
      <figcaption>
        <span>{caption}</span>
        <CopyButton text={() => (kind === 'link' ? (uri ?? '') : wholePart(run, index))} />
      </figcaption>
      {kind === 'link' && <pre>{uri}</pre>}
      {(kind === 'image' || kind === 'audio') && <Media run={run} index={index} block={block} />}
    </figure>
  );
}

/** As the source of an `img`, an SVG runs no script and fetches nothing. */
function Media({ run, index, block: { kind, mimeType, bytes = 0 } }: Props): ReactNode {
  const [isWanted, setWanted] = useState(bytes <= EAGER_BYTES);
  /** Null if it cannot be shown. */
  const [source, setSource] = useState<string | null>();
  const fail = (): void => setSource(null);
  useEffect(() => {
    if (!isWanted) return;
    wholePart(run, index).then(
      (data) => setSource(`data:${mimeType};base64,${data}`),
      () => setSource(null),
    );
  }, [isWanted, run, index, mimeType]);

  if (!isWanted) return <Button onClick={() => setWanted(true)}>{t('test-calls.block.load')}</Button>;
  if (source === undefined) return null;
  if (source === null) return <p className="muted">{t('test-calls.block.unreadable')}</p>;
  if (kind === 'image') return <img src={source} alt={t('test-calls.block.image')} decoding="async" onError={fail} />;
  // biome-ignore lint/a11y/useMediaCaption: a server's sound comes with none
  return <audio src={source} controls aria-label={t('test-calls.block.audio')} onError={fail} />;
}
