import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import type { NamedLink } from '#schema/views.ts';
import { Link } from '#i18n/Link.tsx';
import { Text } from '#i18n/Text.tsx';
import { LinkTiles } from '#sections/LinkTiles.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Section } from '#ui/Section.tsx';
import { withoutScripts } from '#ui/theme/utilities.css.ts';
import { Search } from './Search.tsx';

const places: NamedLink[] = [
  { name: 'common:nav.allServices', path: pathOf('services') },
  { name: 'common:nav.allCourses', path: pathOf('training') },
  { name: 'common:nav.siteMap', path: pathOf('siteMap') },
];

const tags = { map: (words: ReactNode) => <Link to={pathOf('siteMap')}>{words}</Link> };

export default function SearchPage({ index }: PageRecords['search']): ReactNode {
  return (
    <>
      <Hero title="search:search.title" intro="search:search.intro" />
      <Section>
        <Search index={index} />
        <div className={withoutScripts}>
          <Notice>
            <Text as="p" id="search:search.needsScripts" tags={tags} />
          </Notice>
        </div>
      </Section>
      <Section title="search:search.browse" tone="tint">
        <LinkTiles links={places} />
      </Section>
    </>
  );
}
