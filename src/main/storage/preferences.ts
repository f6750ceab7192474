import type { Preferences, PreferencesView } from '../../shared/preferences-view.ts'
import type { Database } from './database.ts'

export function preferenceQueries(db: Database) {
  const all = db.prepare<[], { kind: keyof Preferences; value: string; sourceId: number | null }>(
    'SELECT kind, value, source_message_id AS sourceId FROM preferences',
  )
  const replace = db.prepare<[string, string, number | null]>('REPLACE INTO preferences VALUES (?, ?, ?)')

  return {
    /** Only those that have been said or set. */
    read: (): Partial<Preferences> =>
      Object.fromEntries(all.all().map(({ kind, value }) => [kind, JSON.parse(value) as unknown])),
    sources: (): PreferencesView['sources'] =>
      Object.fromEntries(all.all().flatMap(({ kind, sourceId }) => (sourceId ? [[kind, sourceId]] : []))),
    save: db.transaction((changes: Partial<Record<keyof Preferences, unknown>>, sourceId: number | null) => {
      for (const [kind, value] of Object.entries(changes))
        if (value !== undefined) replace.run(kind, JSON.stringify(value), sourceId)
    }),
  }
}
