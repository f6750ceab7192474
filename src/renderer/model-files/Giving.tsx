import { Laptop, MemoryStick } from 'lucide-react'
import { useState } from 'react'
import { Chooser } from '../chooser/Chooser.tsx'
import { useView } from '../connection/store.ts'
import { Step } from '../exchange/steps.tsx'
import { Tiles } from '../primitives/Tiles.tsx'
import { useModelWords } from './wording.ts'

const ALL_HERE = 'all'

/** Asks which computer the copy is for, and where it goes. A null id stands for all that is here. */
export function Giving({ onChoose }: { onChoose: (folder: string, id: string | null) => unknown }) {
  const t = useModelWords()
  const { rows, mayDownload } = useView((view) => view.modelFiles)
  const [set, setSet] = useState<string | null>(null)

  if (set) {
    const give = (folder: string) => onChoose(folder, set === ALL_HERE ? null : set)
    return <Chooser question={t.whereTo} wants={{ folder: t.giveHere }} onChoose={give} />
  }
  function downloadFor(chat: string): string {
    const lacking = rows.filter(({ id, job, isHere }) => !isHere && (id === chat || job !== 'chat'))
    if (lacking.length === 0 || !mayDownload) return ''
    return t.isDownloaded(lacking.map(({ id }) => id).join(', '))
  }
  const others = rows.flatMap(({ id, languages, megabytes, isHere, forGigabytes }) => {
    if (forGigabytes === null || !(isHere || mayDownload)) return []
    const about = `${id}, ${t.languages(languages.includes('sv'))}, ${t.size(megabytes)}. ${downloadFor(id)}`
    return { name: id, icon: MemoryStick, title: t.forMemory(forGigabytes), about }
  })
  return (
    <Step title={t.whichSet}>
      <Tiles tiles={[{ name: ALL_HERE, icon: Laptop, ...t.likeThis }, ...others]} onPress={setSet} />
    </Step>
  )
}
