import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { channelOver } from '../../threads.ts'
import type { DatabaseFile } from '../../storage/database.ts'
import { openFinder } from './finder.ts'

createBirpc(openFinder(workerData as DatabaseFile), channelOver(parentPort))
