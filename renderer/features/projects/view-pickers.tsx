import { type ReactNode, useReducer } from 'react';
import { useFocusCount } from '../../store/focus.ts';
import { useReply } from '../../store/reply.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { ProfilePicker } from './profile-picker.tsx';
import { ProjectPicker } from './project-picker.tsx';
import { ScopePicker } from './scope-picker.tsx';

/** Which project and profile are in view, and where a switch holds. */
export function ViewPickers(): ReactNode {
  const { project, profile } = useSnapshot((snapshot) => snapshot.view);
  const file = useSnapshot((snapshot) => snapshot.config.file);
  const [opened, onOpen] = useReducer((count: number) => count + 1, 0);
  const reply = useReply('projects.options', {}, JSON.stringify([useFocusCount(), opened, file, project, profile]));
  const { projects, profiles } = reply?.ok ? reply.value : { projects: [], profiles: [] };
  return (
    <>
      <ProjectPicker projects={projects} onOpen={onOpen} />
      {(profiles.length > 0 || profile !== null) && <ProfilePicker profiles={profiles} onOpen={onOpen} />}
      <ScopePicker />
    </>
  );
}
