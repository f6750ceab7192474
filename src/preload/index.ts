import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS, type Bridge, type Update } from '../shared/bridge.ts'

const bridge: Bridge = {
  run: (name, input) => ipcRenderer.invoke(CHANNELS.command, name, input),
  subscribe(listener) {
    // The page gets the update alone: the event would hand it ipcRenderer.
    const forward = (_event: unknown, update: Update) => listener(update)
    ipcRenderer.on(CHANNELS.update, forward)
    return () => void ipcRenderer.off(CHANNELS.update, forward)
  },
}

contextBridge.exposeInMainWorld('linden', bridge)
