import { anywhere } from '../verbatim.ts'

export const calendarCues = {
  request: anywhere(
    '(?:(?:i|till|på) )?(?:min )?(?:kalend~|al[mn]{1,2}[ae]nac?k~|dagboken)',
    '(?:skriva?|lägga?|föra?|sätta?|pricka|boka) (?:in|upp|till|ner)(?: (?:det|de|dä) .{0,200})?',
    '(?:anteckna|notera) att (?:jag|vi) (?:har|ska (?:till|på))',
    '^(?:de|dom) vill (?:ha|se|träffa) m[ie][gj] (?:på|till|för)|(?:kallelse|kallad) till',
    '(?:anteckna|notera)(?: det)?|in med det|ska stå|^skriv|^(?:jag|vi) ska (?:till|på)',
  ),
  pointsBack: anywhere('^(?:de|dom|han|hon) (?:kan|kunde|har|hade|gav|vill)'),
  sender: [
    anywhere('(?:brev|samtal|kallelse) från (.{1,40}?)(?= och | om | att |$)'),
    anywhere('^(.{1,30}?) (?:ringde|skrev|har ringt)$'),
  ],
  andRemind: anywhere('och påminn .{0,200}'),
  booking: anywhere(
    '(?:boka|beställa?|ordna|fixa|skaffa|reservera)(?: in)?(?: (?:en )?tid)?(?: (?:hos|på|för|till))?',
    'ta en tid',
  ),
  plainlyBook: anywhere('^(?:kan du )?(?:boka(?! in| om| av)|beställa?)'),
  plainlyRemove: anywhere('^(?:ta bort|radera|stryk)'),
  booked: anywhere('(?:är|har|nu|som) boka[dt]'),
  yearly: anywhere('~födelsedag(?:en)?', 'fyller', 'namnsdag~', 'bröllopsdag~', 'årsdag~'),
  yearlyOnes: anywhere('födelsedagar~', '(?:vem|vilka|någon|nån) (?:som )?fyller'),
  asksWhen: anywhere('när', '(?:vilken|vilket) (?:tid|dag|datum)', 'hur dags'),
  asksIfFree: anywhere('ledig', 'upptagen', 'något', 'nåt', 'vad'),
  anyEntry: anywhere('besök', 'datum', 'inbokat', 'dags'),
  noTime: anywhere('ingen (?:särskild |bestämd )?tid', 'hela dagen', 'heldag', 'vet inte'),
  whatAbout: anywhere('och', 'då', 'på', 'i', 'hur är det', 'något', 'nåt'),
  keepBoth: anywhere('båda', 'bägge', 'ändå', 'ja', 'behåll'),
  anotherTime: anywhere('annan', 'ändra', 'flytta', 'byt'),
}
