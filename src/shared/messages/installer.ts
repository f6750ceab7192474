import type { Language } from '../vocabulary.ts'

/** What the operating system says of Linden, in its menus and when it asks her about the microphone. */
export const installerMessages: Record<Language, { about: string; microphone: string }> = {
  en: {
    about: 'An assistant that talks with you and keeps reminders, on this computer alone',
    microphone:
      'Linden listens only after you press Speak, to write down your words. The sound never leaves this computer.',
  },
  sv: {
    about: 'En assistent som pratar med dig och håller reda på påminnelser, bara på den här datorn',
    microphone:
      'Linden lyssnar bara när du har tryckt på Tala, för att skriva ner dina ord. Ljudet lämnar aldrig den här datorn.',
  },
}
