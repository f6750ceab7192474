import { checksIn, countOf, reportText } from '../../../shared/checkup-report.ts'
import { dateTimeOf } from '../../../shared/local-time.ts'
import { checkupMessages } from '../../../shared/messages/checkup.ts'
import { runChecks } from '../../conversation/checkup/checks.ts'
import type { LaunchOptions } from '../open-app.ts'
import { examineFolder } from './examined-folder.ts'

export async function doctor({ json, ...options }: LaunchOptions & { json?: boolean }): Promise<void> {
  const examined = await examineFolder(options)
  const { language } = examined
  const t = checkupMessages[language]
  const report = await runChecks(examined, ({ running }) => {
    if (running) console.error(t.checking(t.titles[running]))
  }).finally(examined.models.close)

  const isWorking = countOf(report, 'notWorking') === 0
  const { madeAt, computer } = report
  const fields = { isWorking, madeAt: dateTimeOf(madeAt), computer, checks: checksIn(report, language) }
  console.log(json ? JSON.stringify(fields) : reportText(report, language))
  if (!isWorking) process.exitCode = 1
}
