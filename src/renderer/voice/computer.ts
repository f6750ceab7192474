/** Decides whose settings she is pointed to. */
export function operatingSystem(): 'windows' | 'mac' | 'linux' {
  const { userAgent } = navigator
  return userAgent.includes('Windows') ? 'windows' : userAgent.includes('Mac') ? 'mac' : 'linux'
}

export const isInBrowser = () => location.protocol === 'http:'
