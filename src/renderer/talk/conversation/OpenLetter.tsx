import { FileText } from 'lucide-react'
import { FileTrigger } from 'react-aria-components'
import { MAX_LETTER_BYTES } from '../../../shared/limits.ts'
import { run, useCatalogue, useWindow } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'

async function textOf(file: File): Promise<string> {
  if (file.type !== 'application/pdf') return file.text()
  const { extractText } = await import('unpdf')
  return (await extractText(await file.bytes())).text.join('\n\n')
}

async function open(file: File | undefined): Promise<void> {
  if (!file) return
  if (file.size > MAX_LETTER_BYTES) return useWindow.setState({ refusal: 'fileTooLarge' })
  const text = await textOf(file).catch(() => '')
  // A scan has no text in it, and a file of another kind reads as control characters.
  if (!text.trim() || text.includes('\0')) return useWindow.setState({ refusal: 'unreadable' })
  useWindow.setState({ refusal: null })
  await run('message.send', { key: crypto.randomUUID(), text, isLetter: true })
}

/** The file is read here, in the sandboxed window, so the core never parses a PDF. */
export function OpenLetter() {
  const t = useCatalogue()
  return (
    <FileTrigger acceptedFileTypes={['application/pdf', 'text/plain']} onSelect={(files) => void open(files?.[0])}>
      <Button icon={FileText} onPress={() => undefined}>
        {t.conversation.offers.openLetter}
      </Button>
    </FileTrigger>
  )
}
