import { serveParent } from '../parent.ts'
import { convertToGguf } from './convert.ts'

const functions = { convertToGguf }

export type GgufProcess = typeof functions

serveParent(functions)
