type Machine = Pick<NodeJS.Process, 'platform' | 'arch'>

/** Which of llama.cpp's builds to load. Apple silicon has only Metal's, which uses the plain processor when given no layers. */
export function buildFor(usesGpu: boolean, { platform, arch }: Machine = process): 'auto' | 'metal' | false {
  if (usesGpu) return 'auto'
  return platform === 'darwin' && arch === 'arm64' ? 'metal' : false
}
