import type { Configuration } from 'electron-builder'

export function fusesFor(platform: NodeJS.Platform) {
  return {
    // Except on macOS, node-llama-cpp tries each binary in a child first. From the utility process that the chat model
    // runs in, it can only do so with child_process.fork, which Electron refuses without this.
    runAsNode: platform !== 'darwin',
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Flipping a fuse breaks Electron's own signature, and macOS kills a program whose signature is broken.
    resetAdHocDarwinSignature: platform === 'darwin',
  } satisfies Configuration['electronFuses']
}
