import type { ChooserProblem, PlaceKind } from '../chooser-view.ts'
import type { Language } from '../vocabulary.ts'

const en = {
  places: {
    downloads: 'Downloads',
    documents: 'Documents',
    desktop: 'Desktop',
    home: 'Home folder',
  } satisfies Record<Exclude<PlaceKind, 'drive'>, string>,
  drive: (name: string) => `USB stick or drive: ${name}`,
  noDrive: 'To use a USB stick, plug it in and press Look again.',
  lookAgain: 'Look again',
  start: 'Other places',
  up: 'Back one folder',
  inFolder: (name: string) => `Folder: ${name}`,
  files: 'Files, newest first',
  folders: 'Folders in this one',
  noFiles: 'There is no file of the right kind in this folder.',
  hasMore: 'There is more here than can be shown. To reach the rest, write its full name below.',
  looking: 'Looking…',
  typeFile: 'Or write the full name of a file or folder',
  typeFolder: 'Or write the full name of a folder',
  go: 'Go there',
  problems: {
    notFound: 'Nothing has that name. Check it, or plug the stick in again.',
    unreadable: 'This computer does not let me look there. Choose another place.',
    wrongKind: 'That is not a folder, or a file that can be used here.',
  } satisfies Record<ChooserProblem, string>,
}

const sv: typeof en = {
  places: {
    downloads: 'Hämtade filer',
    documents: 'Dokument',
    desktop: 'Skrivbord',
    home: 'Hemmapp',
  },
  drive: (name) => `USB-minne eller disk: ${name}`,
  noDrive: 'Vill du använda ett USB-minne, sätt i det och tryck på Titta igen.',
  lookAgain: 'Titta igen',
  start: 'Andra platser',
  up: 'Tillbaka en mapp',
  inFolder: (name) => `Mapp: ${name}`,
  files: 'Filer, nyaste först',
  folders: 'Mappar i den här',
  noFiles: 'Det finns ingen fil av rätt sort i den här mappen.',
  hasMore: 'Här finns mer än som går att visa. Skriv hela namnet nedan för att nå resten.',
  looking: 'Letar…',
  typeFile: 'Eller skriv hela namnet på en fil eller mapp',
  typeFolder: 'Eller skriv hela namnet på en mapp',
  go: 'Gå dit',
  problems: {
    notFound: 'Inget har det namnet. Kontrollera det, eller sätt i minnet igen.',
    unreadable: 'Datorn låter mig inte titta där. Välj en annan plats.',
    wrongKind: 'Det är varken en mapp eller en fil som går att använda här.',
  },
}

export const chooserMessages: Record<Language, typeof en> = { en, sv }
