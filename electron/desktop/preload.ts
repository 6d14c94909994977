import { contextBridge, ipcRenderer } from 'electron';
import type { AppEvent, Client } from '../core/contract/client.ts';
import { channels } from './channels.ts';

const client: Client = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  subscribe(listener) {
    const forward = (_: unknown, event: AppEvent): void => listener(event);
    ipcRenderer.on(channels.event, forward);
    ipcRenderer.send(channels.subscribe);
    return () => void ipcRenderer.off(channels.event, forward);
  },
};

contextBridge.exposeInMainWorld('patchbay', client);
