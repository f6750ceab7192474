import type { Language } from '../vocabulary.ts'

const en = {
  speak: 'Speak',
  done: 'Done',
  level: 'How loud you sound',
  phases: {
    opening: 'Turning on the microphone. If you are asked, choose Allow.',
    listening: 'Listening. Take your time, then press Done.',
    writing: 'Writing it down…',
  },
  outcomes: {
    heard: 'Check the words, then press Send.',
    silence: 'I heard no words, so nothing was written. Press Speak and talk closer to the microphone.',
    noMicrophone: 'I can find no microphone, so nothing was written. Plug one in, then press Speak.',
    busy: 'The microphone did not start, so nothing was written. Close other programs that use it, then press Speak.',
    unplugged: 'The microphone stopped. What I heard until then is written down. Plug it in again, then press Speak.',
    failed: 'I could not write all of that down. The words you see are kept. Press Speak and say the rest again.',
  },
  refused: 'I am not allowed to use the microphone, so nothing was written.',
  allowIn: {
    browser: 'Press the symbol to the left of the address at the top, and allow the microphone.',
    windows: 'In Windows, open Settings, Privacy & security, Microphone, and turn it on for desktop apps.',
    mac: 'Open System Settings, Privacy & Security, Microphone, and turn on Linden. Then start Linden again.',
    linux: 'Allow the microphone in the computer’s privacy settings.',
  },
  model: {
    missing: 'To hear you, Linden needs one more download, of 80 MB. You can still type.',
    failed: 'The download that lets Linden hear you did not finish. You can still type.',
    fetching: (percent: number) => `Downloading what Linden needs to hear you: ${percent}%. You can still type.`,
    ready: 'Linden can hear you now. Press Speak.',
    fetch: 'Download it',
  },
  readAloud: 'Read aloud',
  stop: 'Stop',
  close: 'Close',
  noVoice: { en: 'This computer has no English voice', sv: 'This computer has no Swedish voice' },
  getVoice: {
    windows:
      'In Windows, open Settings, Time & language, Speech, and choose Add voices. Add the language, then start Linden again.',
    mac: 'Open System Settings, Accessibility, Spoken Content, System voice, and choose Manage Voices. Add one for the language, then start Linden again.',
    linux: 'Install the packages speech-dispatcher and espeak-ng, then start Linden again.',
  },
  voiceFailed: 'The computer’s voice did not work',
  checkSound: 'Check that speakers or headphones are plugged in, then try again.',
  speed: 'Speed of reading aloud',
  speeds: { slow: 'Slow', normal: 'Usual', fast: 'Quick' },
  automatic: 'Read every answer aloud?',
  answers: { no: 'No', yes: 'Yes' },
  sample: 'This is how I sound when I read to you.',
  offers: {
    dictate: 'Speak instead of typing',
    startReading: 'Read every answer aloud',
    stopReading: 'Stop reading every answer',
    slower: 'Read more slowly',
    usual: 'Read at the usual speed',
  },
  test: {
    microphone: 'Try the microphone',
    instruction: 'Press Speak, say a few words, and press Done.',
    heard: (words: string) => `Linden heard: “${words}”`,
    works: 'The microphone works.',
    voice: 'Try the voice',
  },
}

const sv: typeof en = {
  speak: 'Tala',
  done: 'Klar',
  level: 'Hur starkt du hörs',
  phases: {
    opening: 'Sätter på mikrofonen. Välj Tillåt om du får frågan.',
    listening: 'Lyssnar. Ta den tid du behöver och tryck sedan på Klar.',
    writing: 'Skriver ner det…',
  },
  outcomes: {
    heard: 'Läs igenom orden och tryck sedan på Skicka.',
    silence: 'Jag hörde inga ord, så inget skrevs. Tryck på Tala och prata närmare mikrofonen.',
    noMicrophone: 'Jag hittar ingen mikrofon, så inget skrevs. Koppla in en och tryck sedan på Tala.',
    busy: 'Mikrofonen startade inte, så inget skrevs. Stäng andra program som använder den och tryck sedan på Tala.',
    unplugged: 'Mikrofonen slutade fungera. Det jag hann höra är nedskrivet. Koppla in den igen och tryck på Tala.',
    failed: 'Jag kunde inte skriva ner allt. Orden du ser finns kvar. Tryck på Tala och säg resten igen.',
  },
  refused: 'Jag får inte använda mikrofonen, så inget skrevs.',
  allowIn: {
    browser: 'Tryck på symbolen till vänster om adressen högst upp och tillåt mikrofonen.',
    windows: 'Öppna Inställningar i Windows, Sekretess och säkerhet, Mikrofon, och slå på den för skrivbordsappar.',
    mac: 'Öppna Systeminställningar, Integritet och säkerhet, Mikrofon, och slå på Linden. Starta sedan om Linden.',
    linux: 'Tillåt mikrofonen i datorns sekretessinställningar.',
  },
  model: {
    missing: 'För att höra dig behöver Linden hämta 80 MB till. Du kan skriva som vanligt.',
    failed: 'Det som Linden behöver för att höra dig kunde inte hämtas. Du kan skriva som vanligt.',
    fetching: (percent) => `Hämtar det som Linden behöver för att höra dig: ${percent} %. Du kan skriva som vanligt.`,
    ready: 'Nu kan Linden höra dig. Tryck på Tala.',
    fetch: 'Hämta det',
  },
  readAloud: 'Läs upp',
  stop: 'Stoppa',
  close: 'Stäng',
  noVoice: { en: 'Datorn har ingen engelsk röst', sv: 'Datorn har ingen svensk röst' },
  getVoice: {
    windows:
      'Öppna Inställningar i Windows, Tid och språk, Tal, och välj Lägg till röster. Lägg till språket och starta sedan om Linden.',
    mac: 'Öppna Systeminställningar, Hjälpmedel, Talat innehåll, Systemröst, och välj Hantera röster. Lägg till en för språket och starta sedan om Linden.',
    linux: 'Installera paketen speech-dispatcher och espeak-ng och starta sedan om Linden.',
  },
  voiceFailed: 'Datorns röst fungerade inte',
  checkSound: 'Se efter att högtalare eller hörlurar är inkopplade och försök sedan igen.',
  speed: 'Uppläsningens takt',
  speeds: { slow: 'Långsam', normal: 'Vanlig', fast: 'Snabb' },
  automatic: 'Ska alla svar läsas upp?',
  answers: { no: 'Nej', yes: 'Ja' },
  sample: 'Så här låter jag när jag läser för dig.',
  offers: {
    dictate: 'Tala i stället för att skriva',
    startReading: 'Läs upp alla svar',
    stopReading: 'Sluta läsa upp alla svar',
    slower: 'Läs långsammare',
    usual: 'Läs i vanlig takt',
  },
  test: {
    microphone: 'Prova mikrofonen',
    instruction: 'Tryck på Tala, säg några ord och tryck på Klar.',
    heard: (words) => `Linden hörde: ”${words}”`,
    works: 'Mikrofonen fungerar.',
    voice: 'Prova rösten',
  },
}

export type VoiceWords = typeof en

export const voiceMessages: Record<Language, VoiceWords> = { en, sv }
