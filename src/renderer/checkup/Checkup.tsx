import './checkup.css'
import { CircleCheck, CircleDashed, CircleX, Copy, Stethoscope, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { checksIn, paragraphsOf, reportText, summaryOf } from '../../shared/checkup-report.ts'
import { CHECKS, type Report } from '../../shared/checkup-view.ts'
import { checkupMessages } from '../../shared/messages/checkup.ts'
import type { Language } from '../../shared/vocabulary.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { SheetButton } from '../things/PrintButton.tsx'
import { hasMicrophone } from '../voice/microphone.ts'
import { localVoice } from '../voice/voices.ts'
import { ChimeTest } from './ChimeTest.tsx'

const ICONS = { good: CircleCheck, worthALook: TriangleAlert, notWorking: CircleX, notChecked: CircleDashed }

interface Props {
  report: Report
  language: Language
}

export function Checkup() {
  const { language, country } = useView(({ settings }) => settings)
  const report = useView(({ checkup }) => checkup)
  const t = checkupMessages[language]

  async function start(): Promise<void> {
    if (!(await run('checkup.start', {}))) return
    const [voice, microphone] = await Promise.all([localVoice(language, country), hasMicrophone()])
    await run('checkup.sound', { voice: voice !== null, microphone })
  }

  return (
    <>
      <p>{t.lead}</p>
      <div className="buttons">
        <Button icon={Stethoscope} look={report ? 'plain' : 'primary'} onPress={start}>
          {report && !report.running ? t.again : t.start}
        </Button>
      </div>
      {report && <ChimeTest key={report.madeAt} finding={report.findings.chime} />}
      <div className="checkup-progress">
        {report?.running && (
          <label>
            {t.checking(t.titles[report.running])}
            <progress max={CHECKS.length} value={CHECKS.indexOf(report.running)} />
          </label>
        )}
        <b role="status">{report && !report.running && summaryOf(report, language)}</b>
      </div>
      {report && !report.running && <Sharing report={report} language={language} />}
      {report && !report.running && <Findings report={report} language={language} />}
    </>
  )
}

function Sharing({ report, language }: Props) {
  const t = checkupMessages[language]
  const [copying, setCopying] = useState<{ report: Report; outcome: 'copied' | 'notCopied' } | null>(null)
  const copy = () =>
    navigator.clipboard.writeText(reportText(report, language)).then(
      () => setCopying({ report, outcome: 'copied' }),
      () => setCopying({ report, outcome: 'notCopied' }),
    )

  return (
    <div className="buttons">
      <Button icon={Copy} onPress={copy}>
        {t.copy}
      </Button>
      <SheetButton label={t.print}>
        {paragraphsOf(report, language).map((lines) => (
          <p key={lines[0]} className="printed-finding">
            {lines.join('\n')}
          </p>
        ))}
      </SheetButton>
      <p role="status">{copying?.report === report && t[copying.outcome]}</p>
    </div>
  )
}

function Findings({ report, language }: Props) {
  const t = checkupMessages[language]
  return (
    <ul className="findings">
      {checksIn(report, language).map(({ id, title, grade, says, next }) => {
        const Icon = ICONS[grade]
        return (
          <li key={id} data-grade={grade}>
            <h3>
              {title}{' '}
              <span>
                <Icon aria-hidden />
                {t.grades[grade]}
              </span>
            </h3>
            <p>{says}</p>
            {next && <p>{next}</p>}
          </li>
        )
      })}
      <li>
        {t.computer(report.computer).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </li>
    </ul>
  )
}
