import './chooser.css'
import { ArrowUp, Check, Download, File, Files, Folder, House, LayoutGrid, Monitor, RefreshCw, Usb } from 'lucide-react'
import type { LucideIcon } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type { FolderListing, StartingPlace } from '../../shared/chooser-view.ts'
import { dayName, timeOfDay } from '../../shared/dates.ts'
import { chooserMessages } from '../../shared/messages/chooser.ts'
import { run, useView, useWordsOf } from '../connection/store.ts'
import { useNow } from '../frame/use-now.ts'
import { Button } from '../primitives/Button.tsx'
import { Heading } from '../primitives/Heading.tsx'
import { TextField } from '../primitives/TextField.tsx'

interface Props {
  question: string
  /** A file with one of these endings, such as ".ics"; or a folder, with the words of the button that takes it. */
  wants: { endings: readonly string[] } | { folder: string }
  onChoose: (path: string) => unknown
}

type Look = (path: string | null) => unknown

const ICONS = { downloads: Download, documents: Files, desktop: Monitor, home: House, drive: Usb }

const useWords = () => useWordsOf(chooserMessages)

/** Chooses a file or a folder, in her size of writing and the same in every host. One may be on the page at a time. */
export function Chooser({ question, wants, onChoose }: Props) {
  const t = useWords()
  const { isLooking, places = [], folder, problem } = useView((view) => view.chooser) ?? {}
  const [typed, setTyped] = useState('')
  const status = useRef<HTMLParagraphElement>(null)
  const place = places.find(({ path }) => path === folder?.path)
  const look: Look = (path) => run('chooser.look', { path, endings: 'endings' in wants ? [...wants.endings] : [] })
  const lookAtTyped = () => typed.trim() && look(typed)

  useEffect(() => {
    void run('chooser.look', { path: null, endings: [] })
    return () => void run('chooser.close', {})
  }, [])
  useEffect(() => {
    if (problem) status.current?.scrollIntoView({ block: 'nearest' })
  }, [problem])

  return (
    <div className="chooser">
      <div key={folder?.path} className="settling">
        <Heading>
          {folder ? t.inFolder(place && place.kind !== 'drive' ? t.places[place.kind] : folder.name) : question}
        </Heading>
        {folder ? <Contents {...{ folder, wants, look, onChoose }} /> : <Places places={places} look={look} />}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault()
          lookAtTyped()
        }}
      >
        <TextField
          label={'folder' in wants ? t.typeFolder : t.typeFile}
          value={typed}
          isLong={false}
          onChange={setTyped}
        />
        <Button onPress={lookAtTyped}>{t.go}</Button>
      </form>
      <p ref={status} role="status" className={problem ? 'problem' : undefined}>
        {isLooking ? t.looking : problem && t.problems[problem]}
      </p>
    </div>
  )
}

function Places({ places, look }: { places: StartingPlace[]; look: Look }) {
  const t = useWords()
  return (
    <>
      <ul>
        {places.map(({ kind, name, path }) => (
          <Row
            key={kind + path}
            icon={ICONS[kind]}
            name={kind === 'drive' ? t.drive(name) : t.places[kind]}
            onPress={() => look(path)}
          />
        ))}
      </ul>
      <p>{t.noDrive}</p>
      <div className="buttons">
        <Button icon={RefreshCw} onPress={() => look(null)}>
          {t.lookAgain}
        </Button>
      </div>
    </>
  )
}

function Contents({ folder, wants, look, onChoose }: Omit<Props, 'question'> & { folder: FolderListing; look: Look }) {
  const t = useWords()
  const language = useView(({ settings }) => settings.language)
  const now = useNow()
  const { path, parent, files, folders, hasMore } = folder
  return (
    <>
      <p className="path">{path}</p>
      <div className="buttons">
        {'folder' in wants && (
          <Button icon={Check} look="go" onPress={() => onChoose(path)}>
            {wants.folder}
          </Button>
        )}
        {parent && (
          <Button icon={ArrowUp} onPress={() => look(parent)}>
            {t.up}
          </Button>
        )}
        <Button icon={LayoutGrid} onPress={() => look(null)}>
          {t.start}
        </Button>
      </div>
      {'endings' in wants && (files.length > 0 ? <h4>{t.files}</h4> : <p>{t.noFiles}</p>)}
      <ul>
        {files.map(({ name, path: file, changedAt }) => (
          <Row
            key={file}
            icon={File}
            name={name}
            about={`${dayName(changedAt, now, language)}, ${timeOfDay(changedAt, language)}`}
            onPress={() => onChoose(file)}
          />
        ))}
      </ul>
      {folders.length > 0 && <h4>{t.folders}</h4>}
      <ul>
        {folders.map(({ name, path: inner }) => (
          <Row key={inner} icon={Folder} name={name} onPress={() => look(inner)} />
        ))}
      </ul>
      {hasMore && <p>{t.hasMore}</p>}
    </>
  )
}

function Row({
  icon: Icon,
  name,
  about,
  onPress,
}: {
  icon: LucideIcon
  name: string
  about?: string
  onPress: () => unknown
}) {
  return (
    <li>
      <Button look="tile" onPress={onPress}>
        <b>
          <Icon aria-hidden />
          {name}
        </b>
        {about}
      </Button>
    </li>
  )
}
