import { Copy, FileSearch, FolderOpen, Undo2, Usb, Wrench } from 'lucide-react'
import { useState } from 'react'
import { modelProblems } from '../../shared/messages/model-problems.ts'
import { Chooser } from '../chooser/Chooser.tsx'
import { run, useView } from '../connection/store.ts'
import { Step } from '../exchange/steps.tsx'
import { Page } from '../pages/Page.tsx'
import { Refusal } from '../primitives/Refusal.tsx'
import { Tiles } from '../primitives/Tiles.tsx'
import { useSettingsWords } from '../pages/wording.ts'
import { ModelNotice } from '../talk/conversation/ModelNotice.tsx'
import { BackToModels, Errand } from './Errand.tsx'
import { Giving } from './Giving.tsx'
import { Held } from './Held.tsx'
import { useModelWords } from './wording.ts'

const ICONS = { take: Usb, takeFolder: FolderOpen, give: Copy, mend: Wrench, choose: FileSearch, usual: Undo2 }
type Way = keyof typeof ICONS

/** As a page of its own, for set-up and for the notice over the conversation. */
export function ModelsPage() {
  return (
    <Page title={useSettingsWords().helper.models}>
      <div className="settings settling">
        <Refusal />
        <ModelFiles />
      </div>
    </Page>
  )
}

export function ModelFiles() {
  const t = useModelWords()
  const errand = useView((view) => view.modelFiles.errand)
  const [way, setWay] = useState<Way | null>(null)
  const leave = () => setWay(null)

  function go(next: Way): void {
    if (next === 'take') void run('models.take', { folder: null })
    else if (next === 'usual') void run('models.choose', { file: null })
    else if (next === 'mend') void run('models.mend', {})
    else setWay(next)
  }

  if (errand) return <Errand errand={errand} />
  if (!way) return <Overview onPress={go} />
  return (
    <div className="exchange">
      {way === 'give' && <Giving onChoose={(folder, id) => run('models.give', { folder, id }).then(leave)} />}
      {way === 'takeFolder' && (
        <Chooser
          question={t.whereFrom}
          wants={{ folder: t.takeHere }}
          onChoose={(folder) => run('models.take', { folder }).then(leave)}
        />
      )}
      {way === 'choose' && (
        <Chooser
          question={t.whichFile}
          wants={{ endings: ['.gguf'] }}
          onChoose={(file) => run('models.choose', { file }).then(leave)}
        />
      )}
      <BackToModels onPress={leave} />
    </div>
  )
}

function Overview({ onPress }: { onPress: (way: Way) => void }) {
  const t = useModelWords()
  const language = useView(({ settings }) => settings.language)
  const { chosen, fixedBy } = useView((view) => view.modelFiles)
  const choices: Way[] = fixedBy ? [] : chosen ? ['choose', 'usual'] : ['choose']
  const takings: Way[] = fixedBy === 'policy' ? [] : ['take', 'takeFolder']
  const ways: Way[] = [...takings, 'give', 'mend', ...choices]
  return (
    <Step title={t.held}>
      <Held />
      <ModelNotice offersStick={false} />
      <Tiles tiles={ways.map((name) => ({ name, icon: ICONS[name], ...t.ways[name] }))} onPress={onPress} />
      {fixedBy && <p>{modelProblems[language].fixedBy[fixedBy]}</p>}
      <p>{t.lead}</p>
    </Step>
  )
}
