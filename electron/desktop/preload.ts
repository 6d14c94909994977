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

// The first use of `Intl` takes a third of drawing the list. Here it costs nothing: the page waits for its script.
document.addEventListener(
  'readystatechange',
  () => new Intl.NumberFormat().format(0) + new Intl.PluralRules().select(0),
  { once: true },
);
