import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { focusOn } from '#ui/focus.ts';
import { minorHeading, muted } from '#ui/theme/utilities.css.ts';
import type { Located, Spot } from '../../server/locate.ts';
import { Refused } from '../server.ts';
import { languageUrl, spotUrl, textUrl } from '../urls.ts';
import { languageName, say, spotName, unfinished } from '../words.ts';
import * as styles from './blocks.css.ts';

/** The message and the fix are the command line's own, but for a mistake that no file can hold. */
export function ProblemText({
  problem,
  children,
}: {
  problem: Located;
  children?: ReactNode;
}): ReactNode {
  const { severity } = problem;
  const { message, fix } = problem.message.includes(JSON.stringify(unfinished))
    ? { message: say('form.unfinished.message'), fix: say('form.unfinished.fix') }
    : problem;
  return (
    <div className={styles.problem[severity]}>
      {children}
      <p>
        <strong className={styles.severity[severity]}>{say(`problems.${severity}`)}</strong>{' '}
        {message}
      </p>
      <p>{fix}</p>
    </div>
  );
}

/** By default, a field's link leads to its record as that is saved. */
type Linked = { linkOf?: (spot: Spot) => string };

function Whereabouts({
  problem: { spot, tag, key, file, line },
  linkOf = spotUrl,
}: Linked & { problem: Located }): ReactNode {
  const link = (to: string, name: string): ReactNode => (
    <Link to={to} className={styles.entryLink}>
      {name}
    </Link>
  );
  if (spot) return link(linkOf(spot), spotName(spot));
  if (tag) {
    const name = [languageName(tag), key].filter(Boolean).join(say('between'));
    return link(key?.includes(':') ? textUrl(tag, { key }) : languageUrl(tag), name);
  }
  if (/^(\.env|[A-Z_, ]+)$/.test(file)) return link('/environment', say('environment.title'));
  return <p className={muted}>{line ? say('problems.line', { file, line }) : file}</p>;
}

export function Problems({ problems, linkOf }: Linked & { problems: Located[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className={styles.problems}>
      {problems.map((problem, at) => (
        <li key={at}>
          <ProblemText problem={problem}>
            <Whereabouts problem={problem} linkOf={linkOf} />
          </ProblemText>
        </li>
      ))}
    </ul>
  );
}

/** Takes the focus as it appears, and again for each new `cause`. */
export function Alert({
  title,
  cause,
  children,
}: {
  title: string;
  cause: unknown;
  children: ReactNode;
}): ReactNode {
  const ref = useRef<HTMLElement>(null);
  const id = useId();
  useEffect(() => {
    focusOn(ref.current);
    ref.current?.scrollIntoView({ block: 'nearest' });
  }, [cause]);
  return (
    <section
      ref={ref}
      aria-labelledby={id}
      aria-describedby={`${id}-text`}
      className={styles.alert}
    >
      <h2 id={id} className={minorHeading}>
        {title}
      </h2>
      <div id={`${id}-text`} className={styles.problems}>
        {children}
      </div>
    </section>
  );
}

export function Failure({ error, linkOf }: Linked & { error: unknown }): ReactNode {
  if (!(error instanceof Error)) return null;
  const problems =
    error instanceof Refused ? error.problems.filter(({ severity }) => severity === 'error') : [];
  return (
    <Alert
      title={
        problems.length > 0
          ? say('problems.refused', { count: problems.length })
          : say('problems.failed')
      }
      cause={error}
    >
      {error.message && <p className={styles.lines}>{error.message}</p>}
      <Problems problems={problems} linkOf={linkOf} />
    </Alert>
  );
}
