import * as icons from 'lucide';
import { useState, type ReactNode } from 'react';
import { Link, useLoaderData } from 'react-router-dom';
import type { IconShape } from '#schema/page-data.ts';
import { IconTile } from '#ui/Icon.tsx';
import { minorHeading, stack } from '#ui/theme/utilities.css.ts';
import { tag } from '#ui/Tag.css.ts';
import { interfaceCollection, type Place } from '../../shared/fields.ts';
import * as blocks from '../blocks/blocks.css.ts';
import { listUnsaved } from '../blocks/unsaved.ts';
import { Screen } from '../blocks/Screen.tsx';
import type { Result } from '../server.ts';
import { placeUrl } from '../urls.ts';
import { say, sectionName } from '../words.ts';
import * as styles from './HomeScreen.css.ts';

/** A collection that is not here gets a plain one. */
const shapes: Record<string, IconShape> = {
  site: icons.Palette,
  navigation: icons.Menu,
  home: icons.House,
  pages: icons.PanelsTopLeft,
  services: icons.Wrench,
  security: icons.ShieldCheck,
  courses: icons.GraduationCap,
  bootcamp: icons.Tent,
  faqs: icons.CircleQuestionMark,
  roles: icons.Sprout,
  openings: icons.Briefcase,
  articles: icons.Newspaper,
  testimonials: icons.Quote,
  videos: icons.Video,
  clients: icons.Building2,
  portfolio: icons.FolderOpen,
  team: icons.Users,
  certifications: icons.Award,
  standards: icons.BadgeCheck,
  offerings: icons.LayoutGrid,
  cards: icons.SquareStack,
  privacy: icons.Scale,
  accessibility: icons.Accessibility,
  redirects: icons.Signpost,
  [interfaceCollection]: icons.Type,
};

const kinds = ['records', 'settings', 'parts', 'texts'] as const;

function kindOf({ collection, list }: Place): (typeof kinds)[number] {
  if (collection === interfaceCollection) return 'texts';
  return list === 'items' ? 'records' : list ? 'parts' : 'settings';
}

export function HomeScreen(): ReactNode {
  const { firm, sections } = useLoaderData<Result<'overview'>>();
  const [unsaved] = useState(listUnsaved);
  return (
    <Screen title={say('home.title', { firm })} intro={say('home.intro')}>
      {unsaved.length > 0 && (
        <section className={stack}>
          <h2 className={minorHeading}>{say('home.drafts')}</h2>
          <ul className={blocks.rows}>
            {unsaved.map(({ url, title }) => (
              <li key={url} className={blocks.entry}>
                <Link to={url} className={blocks.entryLink}>
                  {say('home.draft', { title })}
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {kinds.map((kind) => (
        <section key={kind} className={stack}>
          <h2 className={minorHeading}>{say(`home.${kind}`)}</h2>
          <ul className={styles.tiles}>
            {sections
              .filter((section) => kindOf(section) === kind)
              .map(({ count, ...place }) => (
                <li key={placeUrl(place)}>
                  <Link to={placeUrl(place)} className={styles.tile}>
                    <IconTile shape={shapes[place.collection] ?? icons.FileText} />
                    <span className={styles.name}>{sectionName(place)}</span>{' '}
                    {place.list && kind !== 'texts' && <span className={tag}>{count}</span>}
                  </Link>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Screen>
  );
}
