import type { ReactNode } from 'react';
import type { VideoView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { Label } from '#ui/Button.tsx';
import { Embed } from '#ui/Embed.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { SampleTag } from '#ui/Tag.tsx';
import { muted, row, tightStack } from '#ui/theme/utilities.css.ts';
import * as styles from './Video.css.ts';

type Props = { video: VideoView; onPlayingChange?: () => void };

function Player({ video, onPlayingChange }: Props): ReactNode {
  const { source, title, poster } = video;
  const label = useText().read(title);
  if ('player' in source) {
    const link = { href: source.player, label: 'common:widgets.openVideo' } as const;
    return (
      <Embed
        src={source.player}
        title={title}
        poster={poster}
        loadLabel="common:widgets.loadVideo"
        link={link}
        onLoad={onPlayingChange}
      />
    );
  }
  const { src, tag, name } = source.captions;
  return (
    <video
      controls
      playsInline
      preload="none"
      src={source.file}
      poster={poster.src}
      aria-label={label.text}
      {...label.mark}
      className={styles.player}
      onPlay={onPlayingChange}
      onPause={onPlayingChange}
    >
      <track kind="captions" src={src} srcLang={tag} label={name} default />
    </video>
  );
}

export function Video(props: Props): ReactNode {
  const { title, transcript } = props.video;
  return (
    <div className={tightStack}>
      <Player {...props} />
      <p className={row}>
        <Text as="strong" id={title} /> <SampleTag of={props.video} />
      </p>
      <details data-widget="transcript" suppressHydrationWarning>
        <summary className={styles.summary}>
          <Label label="common:widgets.transcript" subject={title} />
        </summary>
        <Paragraphs id={transcript} className={muted} />
      </details>
    </div>
  );
}
