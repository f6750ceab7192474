import { Check, FolderOpen } from 'lucide-react'
import { IMPORT_ENDINGS, type ImportAccount } from '../../shared/exchange-view.ts'
import { Chooser } from '../chooser/Chooser.tsx'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Step, Unfinished, Working } from './steps.tsx'
import { useExchangeWords } from './wording.ts'

const dismiss = () => run('import.dismiss', {})

export function BringIn() {
  const { importing: t } = useExchangeWords()
  const { importing: shown, limits } = useView((view) => view.exchange)
  const again = (
    <div className="buttons">
      <Button icon={FolderOpen} onPress={dismiss}>
        {t.again}
      </Button>
    </div>
  )

  switch (shown?.step) {
    case undefined:
      return (
        <div className="exchange">
          <p>{t.lead}</p>
          <Chooser
            question={t.question}
            wants={{ endings: IMPORT_ENDINGS }}
            onChoose={(path) => run('import.preview', { path })}
          />
          <Lines heading={t.kinds} lines={t.limits(limits)} />
        </div>
      )
    case 'checking':
    case 'adding':
      return <Working title={t[shown.step](shown.name)} percent={shown.percent} onStop={() => run('import.stop', {})} />
    case 'stopping':
    case 'stopped':
    case 'failed':
      return (
        <Unfinished shown={shown} words={t}>
          {again}
        </Unfinished>
      )
    case 'offer':
    case 'added': {
      const { step, name, path, account } = shown
      const hasNew = account.added.messages + account.added.things > 0
      return (
        <Step title={t[hasNew ? step : 'nothingNew'](name)}>
          <Account heading={step === 'offer' ? t.wouldAdd : t.didAdd} account={account} />
          {step === 'offer' && hasNew ? <YesOrNo path={path} /> : again}
        </Step>
      )
    }
  }
}

function YesOrNo({ path }: { path: string }) {
  const t = useExchangeWords().importing
  return (
    <>
      <p>{t.keeps}</p>
      <div className="buttons">
        <Button icon={Check} look="go" onPress={() => run('import.confirm', { path })}>
          {t.yes}
        </Button>
        <Button onPress={dismiss}>{t.no}</Button>
      </div>
    </>
  )
}

function Account({ heading, account }: { heading: string; account: ImportAccount }) {
  const t = useExchangeWords().importing
  const language = useView(({ settings }) => settings.language)
  const { added, skipped, thingsAre, remarks, unlistedRemarks } = account
  const things = (count: number) => count > 0 && t.things[thingsAre](count)
  const talk = added.messages > 0 && t.talk(t.conversations(added.conversations), t.messages(added.messages))
  return (
    <>
      <Lines heading={heading} lines={[talk, things(added.things)]} />
      <Lines
        heading={t.skipped}
        lines={[skipped.messages > 0 && t.orEmpty(t.messages(skipped.messages)), things(skipped.things)]}
      />
      <Lines
        heading={t.remarks}
        lines={[...remarks.map((remark) => remark[language]), unlistedRemarks > 0 && t.moreRemarks(unlistedRemarks)]}
      />
    </>
  )
}

/** With no lines there is no heading. */
function Lines({ heading, lines }: { heading: string; lines: (string | false)[] }) {
  const shown = lines.filter((line) => line !== false)
  if (shown.length === 0) return null
  return (
    <div className="lines">
      <h4>{heading}</h4>
      <ul>
        {shown.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  )
}
