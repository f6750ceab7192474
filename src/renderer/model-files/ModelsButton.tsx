import { Usb } from 'lucide-react'
import { useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'

export function ModelsButton({ children }: { children: string }) {
  return (
    <Button icon={Usb} onPress={() => useWindow.setState({ page: 'models', refusal: null })}>
      {children}
    </Button>
  )
}
