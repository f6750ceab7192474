export interface Sample {
  at: number
  percent: number
}

/** Over a shorter time, the rate says more about the line's first burst than about the line. */
const SHORTEST_WATCH_MS = 5000

/** Whole minutes at the rate between two samples, or null while it is too early to say. */
export function minutesLeft(first: Sample, latest: Sample): number | null {
  const [elapsed, gained] = [latest.at - first.at, latest.percent - first.percent]
  if (elapsed < SHORTEST_WATCH_MS || gained <= 0) return null
  return Math.max(1, Math.ceil(((100 - latest.percent) * elapsed) / gained / 60_000))
}
