import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type MainEvent } from '../src/host/desktop/bridge.ts';

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke(CHANNELS.call, name, args),
  dropped: (file) => ipcRenderer.invoke(CHANNELS.dropped, webUtils.getPathForFile(file)),
  subscribe(listener) {
    const forward = (_: unknown, event: MainEvent): void => listener(event);
    ipcRenderer.on(CHANNELS.event, forward);
    return () => void ipcRenderer.off(CHANNELS.event, forward);
  },
};

contextBridge.exposeInMainWorld('karstBridge', bridge);
