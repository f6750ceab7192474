// Usage: npm run fit -- DIR [intents] [verbs] [boundaries] [relations] [subjects]
import { fitBoundaries, fitRelations } from './beats.ts'
import { fitIntents } from './intents.ts'
import { fitSubjects } from './subjects.ts'
import { fitVerbs } from './verbs.ts'

const [publicData, ...only] = process.argv.slice(2)
if (!publicData) throw new Error('Name the folder of public data: npm run fit -- DIR')
const isWanted = (name: string) => only.length === 0 || only.includes(name)

if (isWanted('intents')) await fitIntents(publicData, 'intents')
if (isWanted('verbs')) await fitVerbs(publicData)
if (isWanted('boundaries')) await fitBoundaries(publicData, await fitIntents(publicData))
if (isWanted('relations')) await fitRelations()
if (isWanted('subjects')) fitSubjects()
