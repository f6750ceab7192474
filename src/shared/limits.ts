/** In characters: about 200 printed pages. */
export const MAX_MESSAGE_LENGTH = 500_000
