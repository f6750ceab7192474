import { parentPort, workerData } from 'node:worker_threads'
import { listingOf } from './listing.ts'
import { startingPlaces } from './places.ts'
import type { Look, Sight } from './thread.ts'

const { path, endings } = workerData as Look
const sight: Sight = path === null ? { places: startingPlaces(), folder: null } : listingOf(path, endings)
parentPort?.postMessage(sight)
