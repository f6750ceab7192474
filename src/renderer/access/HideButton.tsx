import { EyeOff } from 'lucide-react'
import { run } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { useAccessWords } from './wording.ts'

export function HideButton() {
  const t = useAccessWords()
  return (
    <Button icon={EyeOff} onPress={() => run('screen.hide', {})}>
      {t.hide}
    </Button>
  )
}
