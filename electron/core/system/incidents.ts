import { sep } from 'node:path';
import type { Problem } from '../contract/problem.ts';

const KEPT_INCIDENTS = 20;

/** What went wrong with Patchbay's own files in this process. Their readers carry on, so they have nobody to tell. */
const incidents = new Map<string, Problem>();
const listeners = new Set<() => void>();

export function reportIncident(file: string, incident: Problem): void {
  if (JSON.stringify(incidents.get(file)) === JSON.stringify(incident)) return;
  incidents.set(file, incident);
  for (const listener of listeners) listener();
}

export function incidentsIn(dataFolder: string): Problem[] {
  return [...incidents].flatMap(([file, one]) => (file.startsWith(dataFolder + sep) ? one : [])).slice(-KEPT_INCIDENTS);
}

export function onIncident(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
