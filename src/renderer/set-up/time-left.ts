import { create } from 'zustand'
import { minutesLeft, type Sample } from '../../shared/time-left.ts'
import { useWindow } from '../connection/store.ts'
import { useSetUpWords } from './wording.ts'

const useMinutes = create<number | null>(() => null)
let first: Sample | undefined

// Followed from launch, so that the estimate is ready whichever page comes to show it.
useWindow.subscribe(({ view }, { view: before }) => {
  const status = view?.models
  if (status === before?.models) return
  const latest = status?.phase === 'fetching' ? { at: performance.now(), percent: status.percent } : undefined
  const isSameDownload = latest && before?.models.phase === 'fetching' && latest.percent >= before.models.percent
  if (!isSameDownload) first = latest
  useMinutes.setState(first && latest ? minutesLeft(first, latest) : null, true)
})

/** How long the download will take, in words. Empty until that can be said. */
export function useTimeLeft(): string {
  const t = useSetUpWords().files
  const minutes = useMinutes()
  return minutes === null ? '' : t.minutesLeft(minutes)
}
