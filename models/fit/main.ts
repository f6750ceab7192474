import { fitIntents } from './intents.ts'
import { saveNetwork } from './train.ts'

const publicData = process.argv[2]
if (!publicData) throw new Error('Name the folder of public data: npm run fit -- DIR')

saveNetwork('intents', await fitIntents(publicData))
