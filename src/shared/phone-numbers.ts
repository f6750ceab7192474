import directory from './phone-numbers.json' with { type: 'json' }
import { COUNTRIES, type Country } from './vocabulary.ts'

export const SERVICES = ['emergency', 'crisis', 'health', 'police', 'bank', 'poison', 'company'] as const
export type Service = (typeof SERVICES)[number]

export interface PhoneNumber {
  service: Service
  number: string
  /** Set only while her country is unknown, when each number must say where it works. */
  country: Country | null
}

const numbers: Record<Country, Partial<Record<Service, string>>> = directory.countries

export function phoneNumbers(services: readonly Service[], country: Country | null): PhoneNumber[] {
  return services.flatMap((service) =>
    (country ? [country] : COUNTRIES).flatMap((candidate) => {
      const number = numbers[candidate][service]
      return number ? [{ service, number, country: country ? null : candidate }] : []
    }),
  )
}
