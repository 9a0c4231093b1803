import { z } from 'zod';
import {
  colour,
  date,
  embed,
  externalUrl,
  icon,
  key,
  line,
  link,
  optional,
  phone,
  photo,
  properName,
  record,
  reference,
  uniqueList,
  withoutControls,
} from '../fields.ts';
import { hasPlainHost } from '../urls.ts';

const email = z.email({ error: 'Write an e-mail address, such as "hello@example.com".' });

const address = z
  .string({
    error: ({ input }) =>
      Array.isArray(input)
        ? 'Write one address here, and list the others in "moreOffices".'
        : undefined,
  })
  .pipe(properName);

const morePhone = record(
  {
    key,
    number: phone,
    label: line('What a phone number on the contact page is for, as in "Training desk".', {
      limit: 30,
    }),
  },
  { textsAt: 'site:phones' },
);

const moreOffice = record(
  {
    key,
    address,
    mapLink: externalUrl.optional().describe('Opens the address in a maps service.'),
    phone: phone.optional(),
    name: line('The name of an office on the contact page, as in "Abuja office".', { limit: 40 }),
  },
  { textsAt: 'site:offices' },
);

const networks = ['instagram', 'linkedin', 'x', 'facebook', 'youtube', 'tiktok', 'github'] as const;
export type Network = (typeof networks)[number];

const profile = z
  .strictObject({
    network: z
      .enum(networks, {
        error: `Write one of: ${networks.join(', ')}. For any other network, write "name" in place of "network".`,
      })
      .optional(),
    name: properName.optional().describe('For any other network, or for a second account on one.'),
    icon: icon.optional(),
    url: externalUrl,
  })
  .refine(({ network, name }) => network ?? name, { error: 'Give it a "network" or a "name".' });

const announcement = record(
  {
    key,
    from: date.optional().describe('Its first day, in Lagos.'),
    to: date.optional().describe('Its last day, in Lagos.'),
    link: link.optional().describe('A page or a file of this site.'),
    url: externalUrl.optional().describe('In place of "link": a page of another site.'),
    text: line('The announcement above every page. One sentence.', { limit: 120 }),
    linkLabel: optional(
      line('The link after the announcement above every page. Its words say where it leads.', {
        limit: 40,
      }),
      (each) => Boolean(each.link ?? each.url),
    ),
  },
  { textsAt: 'site:announcement' },
)
  .refine(({ from, to }) => !from || !to || from.iso <= to.iso, {
    path: ['to'],
    error: 'It ends before it starts. Write a "to" that is not before "from".',
  })
  .refine((each) => !each.link || !each.url, { error: 'Keep "link" or "url", not both.' });

/** Its origin goes into the security policy, and so into headers and nginx's configuration. */
const allowedUrl = z
  .string()
  .refine((url) => /^https:\/\//i.test(url) && URL.canParse(url) && hasPlainHost(new URL(url)), {
    error: 'Write a whole URL, starting with "https://".',
  });

const analytics = z.strictObject({
  script: z
    .union([allowedUrl, z.string().regex(/^\/\w[\w./-]*$/)], {
      error:
        'Write only the "src" of the script: a whole URL starting with "https://", or a file of this site, such as "/count.js".',
    })
    .describe('The "src" in the snippet that the service gives.'),
  attributes: z
    .record(z.string().regex(/^data-[a-z][a-z\d-]*$/), z.string().overwrite(withoutControls), {
      error: ({ code }) =>
        code === 'invalid_key'
          ? 'Keep only the attributes that start with "data-", in small letters.'
          : undefined,
    })
    .default({})
    .describe('The "data-" attributes in the snippet.'),
  setup: z
    .string()
    .overwrite(withoutControls)
    .refine((code) => !/<\/?script|<!--/i.test(code), {
      error: 'Write only the code that stands between <script> and </script>.',
    })
    .optional()
    .describe("The code of the snippet's second script, if it has one."),
  connectTo: z
    .array(allowedUrl)
    .default([])
    .describe('Where it sends its counts, if neither "script" nor an attribute names that site.'),
  inPrivacyPolicy: z
    .boolean()
    .default(false)
    .describe('True once the privacy policy describes it.'),
});

export const site = z.strictObject({
  formatVersion: z.literal(1, {
    error: 'This program reads content of format 1. Update the program, or restore the value 1.',
  }),
  firm: properName.describe('The name that stands for {{firm}} in every text.'),
  logo: photo.optional().describe('A mark in src/content/media, in place of the bridge.'),
  wordmark: photo.optional().describe("A picture of the firm's name, in place of mark and name."),
  wordmarkOnDark: photo.optional().describe('A light variant, for the header and the footer.'),
  icon: photo
    .optional()
    .describe('A square picture for browsers, shared links and search engines.'),
  colours: z.strictObject({
    brand: colour.describe('A deep colour, for headings, bands and the footer.'),
    accent: colour.describe('For buttons and links on a light page.'),
    accentOnDark: colour.describe('For buttons and links on bands and in the dark theme.'),
  }),
  copyrightYear: z.int().min(1900),
  contact: z.strictObject({
    email,
    careersEmail: email,
    phone,
    whatsapp: phone,
    address,
    mapLink: externalUrl.describe('Opens the address in a maps service.'),
    mapEmbed: embed.describe(
      'The map that the contact page loads on a click: its embed URL or HTML.',
    ),
    morePhones: uniqueList(morePhone).default([]),
    moreOffices: uniqueList(moreOffice).default([]),
  }),
  social: z.array(profile),
  announcement: announcement.optional().describe('A line above every page, between two dates.'),
  analytics: analytics.optional().describe('A script that counts visits.'),
  applicationForms: z
    .strictObject({
      training: externalUrl.optional(),
      bootcamp: externalUrl.optional(),
      internship: externalUrl.optional(),
    })
    .describe('External forms. Without one, Apply opens the contact page.'),
  confirmedClaims: z
    .array(z.string())
    .optional()
    .describe(
      'The claims that the firm stands by, each a key and a figure, as "npm run check" quotes them.',
    ),
  onCloudflare: z
    .boolean()
    .optional()
    .describe('False when another host publishes the site, so that its limits need no warning.'),
  offline: z
    .boolean()
    .default(true)
    .describe("False to keep no pages in visitors' browsers, and to remove those that are kept."),
  internshipOpen: z.boolean(),
  defaultCourse: reference(['courses'], { unlessEmpty: true }).describe(
    'Shown at the URL of a course that does not exist.',
  ),
});
