import { join } from 'node:path'
import { z } from 'zod'
import { thingSchemas } from '../../shared/things.ts'
import { jsonFile } from './json-file.ts'

const timeSchema = thingSchemas.reminders.pick({ at: true, repeat: true })

export type ReminderTime = z.infer<typeof timeSchema>

/** When her reminders ring, and nothing else about them, for the time that her database is not open. */
export const reminderTimesIn = (folder: string) => jsonFile(join(folder, 'reminder-times.json'), z.array(timeSchema))
