import { globalStyle, style } from '@vanilla-extract/css';
import { start } from '#ui/Embed.css.ts';
import { when, whenCramped } from '#ui/theme/conditions.ts';
import { fontSize, hairline, liftedShadow, radius, space } from '#ui/theme/scales.ts';
import { colour } from '#ui/theme/tokens.css.ts';

export const frame = style({
  position: 'relative',
  display: 'grid',
  alignItems: 'flex-end',
  // A tall button makes it taller, which the ratio must not turn into width.
  inlineSize: '100%',
  aspectRatio: '16 / 9',
  border: hairline,
  borderRadius: radius.card,
  background: colour.surface.tint,
});

globalStyle(when.scripts.replace('&', `${frame}:not([data-near]) > img`), {
  '@media': { screen: { display: 'none' } },
});

const player = style({
  position: 'absolute',
  inlineSize: '100%',
  blockSize: '100%',
  borderRadius: 'inherit',
  // Browsers size captions by the picture, which gives 9 px on a phone.
  '::cue': {
    background: '#000',
    color: '#fff',
    fontSize: 'clamp(1rem, 2vw, 1.375rem)',
    lineHeight: 1.3,
  },
});

/** Without scripts, the browser's own controls start it. */
export const waiting = style([player, { selectors: { [when.scripts]: { opacity: 0 } } }]);
export const running = style([player, { background: '#000' }]);

export const play = style([
  start,
  {
    zIndex: 1,
    margin: space.md,
    fontSize: fontSize.lead,
    boxShadow: liftedShadow,
    ...whenCramped({ margin: space.sm }),
    selectors: {
      '&&': {
        justifySelf: 'center',
        minBlockSize: '3.5rem',
        borderColor: colour.surface.page,
        borderRadius: radius.round,
      },
      // A second tone, since the ring lies on a picture.
      '&&:focus-visible': { boxShadow: `0 0 0 7px ${colour.surface.page}` },
    },
  },
]);

export const failure = style({ color: colour.text.danger, fontWeight: 600 });

export const summary = style({
  position: 'relative',
  inlineSize: 'fit-content',
  paddingBlock: '0.55rem',
  color: colour.text.link,
  fontWeight: 600,
  selectors: { '[open] > &': { marginBlockEnd: space.xs } },
});
