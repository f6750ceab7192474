import { join } from 'node:path'
import { DATABASE_FILE, openStore } from '../../src/main/storage/store.ts'

/** Stores reminders in a data folder before Linden opens it. */
export function seedReminders(dataDir, reminders) {
  const store = openStore(join(dataDir, DATABASE_FILE), { vectorModel: 'none', now: Date.now })
  for (const reminder of reminders) store.things.reminders.put({ kind: 'reminder', repeat: null, ...reminder })
  store.close()
}
