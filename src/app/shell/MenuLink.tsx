import { use, type ComponentProps, type ReactNode } from 'react';
import type { NamedLink } from '#schema/views.ts';
import { Link } from '#i18n/Link.tsx';
import { useRichText } from '#i18n/useRichText.tsx';
import { CurrentPathContext } from '../routing/current-path.ts';
import { holdsCurrent } from './menus.ts';

type Props = Omit<ComponentProps<'a'>, 'href'> & { link: NamedLink };

/** A link that knows when it is the current page, or the part of the site that holds it. */
export function MenuLink({ link, ...props }: Props): ReactNode {
  const current = use(CurrentPathContext);
  const { text, mark, render } = useRichText(link.name, {});
  const state = current === link.path ? 'page' : holdsCurrent([link], current) || undefined;
  return (
    <Link to={link.path} {...props} {...mark} aria-current={state}>
      {render(text)}
    </Link>
  );
}
