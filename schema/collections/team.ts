import {
  collection,
  key,
  line,
  optional,
  paragraphs,
  pictured,
  record,
  sample,
} from '../fields.ts';

export const team = collection(
  record({
    key,
    sample,
    name: line('The name of a member of the team, on their card.', { kind: 'name' }),
    role: line('The job title of a member of the team, under their name.', { limit: 60 }),
    bio: optional(paragraphs('A few sentences about a member of the team, on their card.')),
    ...pictured,
    icon: pictured.icon.unwrap().prefault('User'),
  }),
).prefault({ items: [] });
