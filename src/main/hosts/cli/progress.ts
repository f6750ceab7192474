import { percentOf, type FetchProgress } from '../../inference/library.ts'

/** Writes a download's progress to standard error: in place on a terminal, otherwise a line for each tenth. */
export function progressPrinter(): (progress: FetchProgress) => void {
  const { isTTY } = process.stderr
  let last = ''

  return (progress) => {
    const line = lineFor(progress, isTTY ? 1 : 10)
    if (line === last) return
    const isOngoing = isTTY && 'totalBytes' in progress && progress.receivedBytes < progress.totalBytes
    process.stderr.write(line + (isOngoing ? '\r' : '\n'))
    last = line
  }
}

function lineFor(progress: FetchProgress, step: number): string {
  if (progress.step === 'preparing') return `Preparing ${progress.id} from its publisher's weights…`
  if (progress.step === 'tuning') return 'Finding how the chat model runs best on this computer…'
  if (progress.step === 'refused')
    return `${progress.id} was refused by the model hub, so the next smaller model is taken.`
  const percent = Math.floor(percentOf(progress) / step) * step
  const doing = progress.step === 'copying' ? 'Copying' : `Fetching ${progress.id}`
  return `${doing}: ${percent}% of ${Math.round(progress.totalBytes / 1e6)} MB`
}
