import { type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { t } from '../../../../electron/core/contract/messages/index.ts';
import { initialValue, rootShape } from '../../../../electron/core/contract/schema-shape.ts';
import { type Fields, isFields } from '../../../../electron/core/contract/test-calls.ts';
import { Tabs } from '../../../ui/tabs.tsx';
import { Control } from './control.tsx';
import { JsonInput } from './inputs.tsx';
import './form.css';

/** Gives the focus to the first control of a new form that is a field or matches `fallback`. */
export function useFocusedForm(fallback: string): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector<HTMLElement>(`.field, ${fallback}`)?.focus(), [fallback]);
  return form;
}

type Props = { schema: Fields; value: Fields; onChange(value: Fields): void };

export function initialArguments(schema: Fields): Fields {
  const value = initialValue(rootShape(schema));
  return isFields(value) ? value : {};
}

export function SchemaFields({ schema, value, onChange }: Props): ReactNode {
  const shape = useMemo(() => rootShape(schema), [schema]);
  return (
    <Control
      label={t('test-calls.form.arguments')}
      shape={shape}
      required
      value={value}
      onChange={(next) => onChange(isFields(next) ? next : {})}
    />
  );
}

/** One value in two views: a form, and JSON for whatever the form cannot say. */
export function Arguments(props: Props): ReactNode {
  const [view, setView] = useState<'fields' | 'json'>('fields');
  const panel = useRef<HTMLDivElement>(null);
  const tabs = (['fields', 'json'] as const).map((id) => ({ id, label: t(`test-calls.form.${id}`) }));

  function choose(next: typeof view): void {
    // Text that is not JSON yet has no place in the other view, and would be lost.
    const unread = panel.current?.querySelector<HTMLTextAreaElement>('[aria-invalid="true"]');
    if (unread) unread.focus();
    else setView(next);
  }

  return (
    <Tabs tabs={tabs} chosen={view} onChoose={choose}>
      <div ref={panel} className="arguments" data-view={view}>
        {view === 'fields' ? (
          <SchemaFields {...props} />
        ) : (
          <JsonInput
            label={t('test-calls.form.raw')}
            value={props.value}
            objectsOnly
            onChange={(next) => props.onChange(isFields(next) ? next : {})}
          />
        )}
      </div>
    </Tabs>
  );
}
