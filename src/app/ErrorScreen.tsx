import { useEffect, type ReactNode } from 'react';
import { baseLanguage } from '#schema/language.ts';
import { useAddress } from '#i18n/locale.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { Button } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { panel, row } from '#ui/theme/utilities.css.ts';
import { focusHeading } from './routing/focus.ts';

export function ErrorScreen({ message }: { message: string }): ReactNode {
  useEffect(() => focusHeading(), []);
  return (
    <Hero title="common:error.title" intro="common:error.help" fullHeight>
      <p className={panel} lang={baseLanguage} dir="ltr">
        <samp>{message}</samp>
      </p>
      <div className={row}>
        <Button label="common:error.reload" onClick={() => location.reload()} />
        {/* A full load, since the running app is what failed. */}
        <a href={useAddress('/')} className={look.secondary}>
          <Text id="common:actions.backHome" />
        </a>
      </div>
    </Hero>
  );
}
