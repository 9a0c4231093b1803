import { useRef, type ReactNode } from 'react';
import type { VideoView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { Label } from '#ui/Button.tsx';
import { Embed } from '#ui/Embed.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { SampleTag } from '#ui/Tag.tsx';
import { muted, row, tightStack } from '#ui/theme/utilities.css.ts';
import { useNear } from '#ui/useNear.ts';
import * as styles from './Video.css.ts';

type Props = { video: VideoView; onPlayingChange?: () => void };

function showCaptions(element: HTMLTrackElement | null): void {
  if (element) element.track.mode = 'showing';
}

function Player({ video, onPlayingChange }: Props): ReactNode {
  const { source, title, poster } = video;
  const label = useText().read(title);
  const player = useRef<HTMLVideoElement>(null);
  // Browsers fetch a poster and default captions at once, even for a video in a closed tab.
  const near = useNear(player);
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
      ref={player}
      controls
      playsInline
      preload="none"
      src={source.file}
      poster={near ? poster.src : undefined}
      aria-label={label.text}
      {...label.mark}
      className={styles.player}
      onPlay={onPlayingChange}
      onPause={onPlayingChange}
    >
      <track
        ref={near ? showCaptions : undefined}
        kind="captions"
        src={src}
        srcLang={tag}
        label={name}
      />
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
