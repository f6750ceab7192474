import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const BINARIES = `onnxruntime-node/bin/napi-v6/${process.platform}/${process.arch}`
const RUNTIME_FILES = [
  'onnxruntime-common/package.json',
  'onnxruntime-common/dist/cjs',
  'onnxruntime-node/package.json',
  'onnxruntime-node/dist',
  BINARIES,
]

/** Puts this platform's ONNX runtime beside the bundle, so that no install of Linden runs its CUDA download. */
export function copyOnnxRuntime(): Plugin {
  return {
    name: 'copy-onnx-runtime',
    writeBundle({ dir = 'out/main' }) {
      if (!existsSync(join('node_modules', BINARIES)))
        this.error(`Linden cannot run on ${process.platform}-${process.arch}, because ONNX Runtime does not.`)
      for (const path of RUNTIME_FILES) {
        cpSync(join('node_modules', path), join(dir, 'node_modules', path), { recursive: true })
      }
    },
  }
}
