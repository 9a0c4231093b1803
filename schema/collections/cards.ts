import { z } from 'zod';
import { icon, key, line, lines, link, record, serviceKeys, uniqueList } from '../fields.ts';

const card = {
  key,
  title: line(
    'The heading of a card or a step, such as a value of the firm, an industry or a stage of hiring.',
    { limit: 50 },
  ),
  body: lines(
    'The text of a card or a step, such as a value of the firm, an industry or a stage of hiring. Several lines become bullet points.',
  ),
  icon: icon.optional(),
  iconActive: icon.optional().describe('Replaces the icon under the pointer.'),
  link: link.optional(),
};

const cardList = uniqueList(record(card));

export const cards = z.strictObject({
  homeFeatures: cardList,
  homeValues: cardList,
  coreValues: cardList,
  businessReasons: cardList,
  processSteps: cardList,
  industries: uniqueList(
    record({
      ...card,
      services: serviceKeys.describe('The services and security pages that fit it.'),
    }),
  ),
  trainingFeatures: cardList,
  trainingReasons: cardList,
  trainingExtras: cardList,
  internshipInfo: cardList.describe('Each line of these texts is a bullet point.'),
  hiringSteps: cardList,
});
