import { accessMessages } from '../../shared/messages/access.ts'
import { useWordsOf } from '../connection/store.ts'

export const useAccessWords = () => useWordsOf(accessMessages)
