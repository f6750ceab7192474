import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { copyOnnxRuntime } from './build/copy-onnx-runtime.ts'

/** The licences of the libraries that a bundle took in, written beside it. */
const license = { fileName: 'licences.md' }

export default defineConfig({
  main: {
    plugins: [copyOnnxRuntime()],
    resolve: { alias: { sharp: resolve('build/no-sharp.ts') } },
    build: {
      license,
      rolldownOptions: {
        input: {
          electron: 'src/main/hosts/electron/main.ts',
          cli: 'src/main/hosts/cli/main.ts',
          chat: 'src/main/inference/chat/process.ts',
          embedding: 'src/main/inference/embedding/process.ts',
          speech: 'src/main/inference/speech/process.ts',
          backup: 'src/main/storage/backups/worker.ts',
          folders: 'src/main/storage/folders/worker.ts',
          reading: 'src/main/exchange/reading-worker.ts',
          search: 'src/main/memory/search/worker.ts',
          gguf: 'src/main/inference/gguf/process.ts',
        },
        external: ['bufferutil', 'utf-8-validate'],
      },
    },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  renderer: {
    plugins: [react()],
    // The content policy allows no data: addresses.
    build: { license, minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  },
})
