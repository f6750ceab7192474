import { voiceMessages } from '../../shared/messages/voice.ts'
import { useView } from '../connection/store.ts'

export const useVoiceWords = () => voiceMessages[useView(({ settings }) => settings.language)]
