import { EyeOff } from 'lucide-react'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { useAccessWords } from './wording.ts'

/** Among several people it also says whose screen this is, so that nobody follows another's reminders. */
export function HideButton() {
  const t = useAccessWords()
  const name = useView(({ access }) => (access.people.length > 1 ? access.person.name : null))
  return (
    <Button icon={EyeOff} onPress={() => run('screen.hide', {})}>
      {name ? `${name}: ${t.hide}` : t.hide}
    </Button>
  )
}
