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

/** The first use of `Intl` takes a third of drawing the list, unless it comes while the page waits for its script. */
function wakeIntl(): void {
  new Intl.NumberFormat().format(0);
  new Intl.PluralRules().select(0);
}

document.addEventListener('readystatechange', wakeIntl, { once: true });
