const HOUR = 3_600_000
const DAY = 24 * HOUR

/** No clock that is right shows an earlier time. Move it on with each release. */
export const RELEASED_AT = Date.UTC(2027, 0, 1)

/** A clock that is put right by the network steps back a little. */
const SLACK_MS = HOUR
const LONGEST_ABSENCE_MS = 3 * 365 * DAY
const HOLIDAY_MS = 14 * DAY
/** By then her own messages vouch for the clock. */
const CONFIRMED_FOR_MS = 30 * DAY

export interface Evidence {
  /** When Linden was last in use. */
  lastUsedAt: number | undefined
  /** When she last said that the clock is right. */
  confirmedAt: number | undefined
  /** Where old conversations are erased, a jump of this many days would erase them all. */
  keepsDays?: number | undefined
}

export function looksWrong(now: number, { lastUsedAt = 0, confirmedAt, keepsDays }: Evidence): boolean {
  const follows = (known: number, longest: number) => now >= known - SLACK_MS && now <= known + longest
  if (confirmedAt !== undefined && follows(confirmedAt, CONFIRMED_FOR_MS)) return false
  const wouldErase = keepsDays !== undefined && lastUsedAt > 0
  const longest = wouldErase ? Math.min(keepsDays * DAY + HOLIDAY_MS, LONGEST_ABSENCE_MS) : LONGEST_ABSENCE_MS
  return !follows(Math.max(RELEASED_AT, lastUsedAt), longest)
}

/** Ringing would use up every reminder, and putting the clock right would not bring them back. */
export function looksYearsAhead(now: number, evidence: Evidence): boolean {
  return now > (evidence.lastUsedAt ?? Infinity) + LONGEST_ABSENCE_MS && looksWrong(now, evidence)
}
