import { exchangeMessages } from '../../shared/messages/exchange.ts'
import { useView } from '../connection/store.ts'

export const useExchangeWords = () => exchangeMessages[useView(({ settings }) => settings.language)]
