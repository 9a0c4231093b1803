import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { CallUs } from '#sections/CallUs.tsx';
import { look } from '#ui/Button.css.ts';
import { Hero } from '#ui/Hero.tsx';
import { buttons, withoutScripts } from '#ui/theme/utilities.css.ts';

/** An empty link leads to whatever URL this page stands in for, query and all. */
const thisUrl = '';

/** It is never hydrated, and shows once the scripts have found no stored page to draw in its place. */
export default function OfflinePage(): ReactNode {
  return (
    <div className={withoutScripts}>
      <Hero title="pages:offline.title" intro="pages:offline.intro" fullHeight>
        <CallUs />
        <div className={buttons}>
          <a href={thisUrl} className={look.primary}>
            <Text id="common:loading.retry" />
          </a>
        </div>
      </Hero>
    </div>
  );
}
