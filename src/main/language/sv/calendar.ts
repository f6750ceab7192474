import { asWritten } from '../as-written.ts'

export const calendarCues = {
  request: asWritten(
    '(?:(?:i|till|på) )?(?:min )?(?:kalend~|almanack~|dagboken)',
    '(?:skriva?|lägga?|föra?|sätta?|pricka|boka) (?:in|upp|till|ner)(?: (?:det|de|dä) .{0,200})?',
    '(?:anteckna|notera)(?: det)?|in med det|ska stå|^skriv|^(?:jag|vi) ska (?:till|på)',
  ),
  andRemind: asWritten('och påminn .{0,200}'),
  booking: asWritten(
    '(?:boka|beställa?|ordna|fixa|skaffa|reservera)(?: in)?(?: (?:en )?tid)?(?: (?:hos|på|för|till))?',
    'ta en tid',
  ),
  plainlyBook: asWritten('^(?:kan du )?(?:boka(?! in| om| av)|beställa?)'),
  plainlyRemove: asWritten('^(?:ta bort|radera|stryk)'),
  booked: asWritten('(?:är|har|nu|som) boka[dt]'),
  yearly: asWritten('~födelsedag(?:en)?', 'fyller', 'namnsdag~', 'bröllopsdag~', 'årsdag~'),
  yearlyOnes: asWritten('födelsedagar~', '(?:vem|vilka|någon|nån) (?:som )?fyller'),
  asksWhen: asWritten('när', '(?:vilken|vilket) (?:tid|dag|datum)', 'hur dags'),
  anyEntry: asWritten('besök', 'datum', 'inbokat', 'dags'),
  noTime: asWritten('ingen (?:särskild |bestämd )?tid', 'hela dagen', 'heldag', 'vet inte'),
  whatAbout: asWritten('och', 'då', 'på', 'i', 'hur är det', 'något', 'nåt'),
  keepBoth: asWritten('båda', 'bägge', 'ändå', 'ja', 'behåll'),
  anotherTime: asWritten('annan', 'ändra', 'flytta', 'byt'),
}
