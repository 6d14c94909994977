import type { ReactNode } from 'react';
import { languages, t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { Select } from '../../ui/fields.tsx';
import { Row } from '../../ui/setting-row.tsx';

export function LanguageRow(): ReactNode {
  const reply = useReply(
    'preferences.language',
    {},
    useSnapshot((snapshot) => snapshot),
  );
  return (
    <div className="settings">
      <Row label={t('settings.language')} help={t('settings.language.help')}>
        {(described) => (
          <Select
            aria-label={t('settings.language')}
            value={(reply?.ok && reply.value.chosen) || ''}
            onChange={({ target }) =>
              run('preferences.setLanguage', { language: languages.find((code) => code === target.value) ?? null })
            }
            {...described}
          >
            <option value="">{t('settings.language.system')}</option>
            {languages.map((code) => (
              <option key={code} value={code} lang={code}>
                {new Intl.DisplayNames(code, { type: 'language' }).of(code)}
              </option>
            ))}
          </Select>
        )}
      </Row>
    </div>
  );
}
