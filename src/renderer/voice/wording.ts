import { voiceMessages } from '../../shared/messages/voice.ts'
import { useWordsOf } from '../connection/store.ts'

export const useVoiceWords = () => useWordsOf(voiceMessages)
