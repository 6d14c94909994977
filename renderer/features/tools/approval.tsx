import type { ReactNode } from 'react';
import { type ApprovalMode, approvalModes } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { needsEffectSaid, type ToolRow } from '../../../electron/core/contract/tools.ts';
import { edit, inScope } from '../../store/write.ts';
import { Select } from '../../ui/fields.tsx';

type Props = { server: string; serverMode: ApprovalMode; disabled: boolean };

function setApproval(target: { server: string; tool?: string }, chosen: string): void {
  const mode = approvalModes.find((one) => one === chosen) ?? null;
  void edit('tools.approval', { ...target, mode, ...inScope() });
}

export function ToolApproval({
  server,
  serverMode,
  disabled,
  tool,
  tabIndex,
}: Props & { tool: ToolRow; tabIndex: number }): ReactNode {
  const effect = tool.effects[tool.approval ?? serverMode];
  return (
    <Select
      aria-label={t('approval.of-tool', { tool: tool.name })}
      title={tool.configOnly ? undefined : t(`approval.hint.${effect}`)}
      data-own={tool.approval !== null}
      disabled={disabled}
      tabIndex={tabIndex}
      value={tool.approval ?? ''}
      onChange={({ target }) => setApproval({ server, tool: tool.name }, target.value)}
    >
      <optgroup label={t('approval.inherited')}>
        <option value="">{t(`approval.${serverMode}`)}</option>
      </optgroup>
      <optgroup label={t('approval.own')}>
        {approvalModes.map((mode) => (
          <option key={mode} value={mode}>
            {t(`approval.${mode}`)}
          </option>
        ))}
      </optgroup>
    </Select>
  );
}

export function ApprovalEffect({ serverMode, tool }: { serverMode: ApprovalMode; tool: ToolRow }): ReactNode {
  const mode = tool.approval ?? serverMode;
  return tool.enabled && needsEffectSaid(mode, tool) && t(`effect.${tool.effects[mode]}`);
}

export function ServerApproval({ server, serverMode, disabled }: Props): ReactNode {
  return (
    <Select
      aria-label={t('approval.of-server')}
      title={t('approval.of-server.hint')}
      disabled={disabled}
      value={serverMode}
      onChange={({ target }) => setApproval({ server }, target.value)}
    >
      {approvalModes.map((mode) => (
        <option key={mode} value={mode}>
          {t(`approval.${mode}`)}
        </option>
      ))}
    </Select>
  );
}
