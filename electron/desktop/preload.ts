import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../core/contract/client.ts';
import { channels } from './channels.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  subscribe(listener) {
    const forward = (_: unknown, lines: string): void => listener(lines);
    ipcRenderer.on(channels.event, forward);
    ipcRenderer.send(channels.subscribe);
    return () => void ipcRenderer.off(channels.event, forward);
  },
};

contextBridge.exposeInMainWorld('patchbay', bridge);
