import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { row } from '#ui/theme/utilities.css.ts';

export default function NotFoundPage({ picture }: PageRecords['notFound']): ReactNode {
  return (
    <Hero title="pages:notFound.title" intro="pages:notFound.intro" picture={picture} fullHeight>
      <div className={row}>
        <ButtonLink to={pathOf('home')} label="common:actions.backHome" />
        <ButtonLink to={pathOf('siteMap')} label="common:nav.siteMap" look="secondary" />
      </div>
    </Hero>
  );
}
