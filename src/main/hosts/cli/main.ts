import { Command } from 'commander'
import { errorMessage } from '../../../shared/error-message.ts'
import { WordedError } from '../../../shared/worded.ts'
import type { LaunchOptions } from '../open-app.ts'
import { backUp, restore } from './backups.ts'
import { chat } from './chat.ts'
import { doctor } from './doctor.ts'
import { exportFile } from './export.ts'
import { importFiles } from './import.ts'
import { lock } from './lock.ts'
import { analyze, understand } from './measuring.ts'
import { copyModels, fetchModels, listModels, verifyModels } from './models.ts'
import { open } from './open.ts'
import { parseCount, SHARED_OPTIONS } from './options.ts'
import { search } from './search.ts'

/** Hands a verb its own options together with the shared ones. */
function withOptions(verb: (options: never) => Promise<void> | void) {
  return (_own: unknown, command: Command) => verb(command.optsWithGlobals<never>())
}

const program = new Command('linden')
  .description('A desktop assistant that runs wholly on this computer. With no verb, opens it.')
  .configureHelp({ showGlobalOptions: true })
  .option('--browser', 'use a browser even where Electron is installed')
  .option('--no-open', 'only print the address to open in a browser')
  .action(withOptions(open))
for (const option of SHARED_OPTIONS) program.addOption(option)

program
  .command('chat')
  .description('talk in the terminal: each line is sent as a message')
  .option('--json', 'read {"text"} lines, and write a line of JSON for each')
  .action(withOptions(chat))

program
  .command('understand')
  .description('say what each message would be taken for, with nothing run or stored')
  .option('--json', 'read {"id","text"} lines, and write a line of JSON for each (the only form)')
  .action(withOptions(understand))

program
  .command('analyze')
  .description('sort transcripts into beats')
  .option('--json', 'read {"id","messages"} lines, and write a line of JSON for each (the only form)')
  .option('--summaries', 'also give l1 and l2 for each beat, and l3 and l4 for the whole')
  .action(withOptions(analyze))

program
  .command('import')
  .description('add conversations, diary entries and contacts from files')
  .argument('<file...>', 'each is read as its ending says')
  .option('--preview', 'give the counts, and store nothing')
  .option('--json', 'write the counts as a line of JSON')
  .action((files: string[], _own: unknown, command: Command) => importFiles(files, command.optsWithGlobals()))

program
  .command('export')
  .description('write a file that other programs can read, and print its name')
  .argument('<file>', 'its ending decides the format')
  .action((file: string, _own: unknown, command: Command) => exportFile(file, command.optsWithGlobals()))

program
  .command('search')
  .description('search everything said and saved: each line is a query')
  .option('--json', 'read {"query"} lines, and write a line of JSON for each')
  .option('--limit <count>', 'the most messages to give for each', parseCount, 10)
  .action(withOptions(search))

program
  .command('backup')
  .description('write a checked copy of everything into a folder, and print its name')
  .argument('<folder>')
  .action((folder: string, _own: unknown, command: Command) => backUp(folder, command.optsWithGlobals()))

program
  .command('restore')
  .description('replace conversations and saved things with a backup, keeping a copy to undo it by')
  .argument('<file>')
  .action((file: string, _own: unknown, command: Command) => restore(file, command.optsWithGlobals()))

program
  .command('lock')
  .description('encrypt a profile with the password in LINDEN_PASSWORD, and print its recovery key')
  .action(withOptions(lock))

program
  .command('doctor')
  .description('try the models, database, disk and speed, and give a report with no personal text')
  .option('--json', 'write the report as a line of JSON')
  .action(withOptions(doctor))

const models = program.command('models').description('the model files on this computer')
models
  .command('fetch')
  .description('fetch what a first start would, and mend damaged files')
  .option('--from <folder>', 'take them from a folder that "models copy" wrote, with no internet')
  .action(withOptions(fetchModels))
models
  .command('verify')
  .description('check each file by its SHA-256')
  .option('--json', 'write a line of JSON for each model')
  .action(withOptions(verifyModels))
models
  .command('copy')
  .description('copy the models to a folder for another computer; --model ID fetches that one if it is not here')
  .argument('<folder>')
  .action((folder: string, _own: unknown, command: Command) => copyModels(folder, command.optsWithGlobals()))
models
  .command('list')
  .description('show which models are ready')
  .option('--json', 'write a line of JSON for each')
  .action(withOptions(listModels))

// The launcher's channel closes when the launcher is killed. It must not keep a finished verb alive.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'))
process.channel?.unref()
// As when piped into `head`.
process.stdout.on('error', () => process.exit(1))

try {
  await program.parseAsync()
} catch (error) {
  const { language = 'en' } = program.opts<LaunchOptions>()
  console.error(`linden: ${error instanceof WordedError ? error.words[language] : errorMessage(error)}`)
  process.exitCode = 1
}
