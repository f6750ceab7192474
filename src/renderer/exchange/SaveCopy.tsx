import { BookOpen, CalendarDays, Package, Save, Undo2, Users } from 'lucide-react'
import { useState } from 'react'
import { EXPORT_ENDINGS, type ExportEnding } from '../../shared/exchange-view.ts'
import { Chooser } from '../chooser/Chooser.tsx'
import { run, useView } from '../connection/store.ts'
import { Tiles } from '../primitives/Tiles.tsx'
import { Button } from '../primitives/Button.tsx'
import { Step, Unfinished, Working } from './steps.tsx'
import { useExchangeWords } from './wording.ts'

const ICONS = { '.html': BookOpen, '.json': Package, '.ics': CalendarDays, '.vcf': Users }

export function SaveCopy() {
  const { exporting: t } = useExchangeWords()
  const shown = useView((view) => view.exchange.exporting)
  const again = (
    <div className="buttons">
      <Button icon={Save} onPress={() => run('export.dismiss', {})}>
        {t.again}
      </Button>
    </div>
  )

  switch (shown?.step) {
    case undefined:
      return <WhatAndWhere />
    case 'writing':
      return <Working title={t.writing} onStop={() => run('export.stop', {})} />
    case 'stopping':
    case 'stopped':
    case 'failed':
      return (
        <Unfinished shown={shown} words={t}>
          {again}
        </Unfinished>
      )
    case 'saved':
      return (
        <Step title={t.saved}>
          <p>{t.where(shown.name, shown.folder)}</p>
          <b>{t.notLocked}</b>
          {again}
        </Step>
      )
  }
}

function WhatAndWhere() {
  const t = useExchangeWords().exporting
  const [ending, setEnding] = useState<ExportEnding | null>(null)

  if (!ending) {
    return (
      <Step title={t.what}>
        <Tiles
          tiles={EXPORT_ENDINGS.map((name) => ({ name, icon: ICONS[name], ...t.formats[name] }))}
          onPress={setEnding}
        />
      </Step>
    )
  }
  return (
    <div className="exchange">
      <p>
        <b>{`${t.formats[ending].title}. `}</b>
        {ending === '.html' || ending === '.json' ? `${t.notLocked} ${t.holdsPrivate}` : t.notLocked}
      </p>
      <Chooser
        question={t.question}
        wants={{ folder: t.here }}
        onChoose={(folder) => run('export.save', { ending, folder })}
      />
      <div className="buttons">
        <Button icon={Undo2} onPress={() => setEnding(null)}>
          {t.other}
        </Button>
      </div>
    </div>
  )
}
