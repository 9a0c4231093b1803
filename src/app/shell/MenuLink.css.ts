import { style } from '@vanilla-extract/css';
import { media } from '#ui/theme/conditions.ts';
import {
  fontSize,
  hairline,
  liftedShadow,
  quick,
  radius,
  screenLess,
  size,
  space,
  translucent,
} from '#ui/theme/scales.ts';
import { colour, pageColours } from '#ui/theme/tokens.css.ts';

export const currentMark = {
  color: colour.text.link,
  textDecoration: 'underline 2px',
  textUnderlineOffset: '0.35em',
};

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: space.xs,
  minBlockSize: size.target,
  padding: `${space.xs} ${space.snug}`,
  borderRadius: radius.control,
  color: colour.text.body,
  lineHeight: 1.3,
  textAlign: 'start',
  textDecoration: 'none',
  ':hover': { background: translucent(colour.rgb.text, 9) },
  selectors: {
    '&[aria-current]': currentMark,
  },
});

export const mainItem = style([
  item,
  {
    fontWeight: 600,
    // The narrowest desktop has to hold the longer labels of other languages on one line.
    '@media': { [media.large]: { paddingInline: 'clamp(0.4rem, 2.2vw - 1rem, 0.75rem)' } },
  },
]);
export const subItem = style([item, { fontSize: fontSize.small }]);

export const columnName = style({
  margin: `${space.sm} ${space.snug}`,
  paddingBlockEnd: space.sm,
  borderBlockEnd: `2px solid ${colour.action.fill}`,
  color: colour.text.heading,
  fontSize: fontSize.small,
  fontWeight: 700,
});

export const chevron = style({
  fontSize: '0.875em',
  transition: `transform ${quick}`,
  selectors: {
    ':is([aria-expanded="true"], [open] > summary) > &': { transform: 'rotate(180deg)' },
  },
});

/** A list that opens over the page. */
export const floating = style([
  pageColours,
  {
    position: 'absolute',
    insetBlockStart: '100%',
    zIndex: 1,
    maxBlockSize: screenLess('dvh', '8.5rem'),
    overflowY: 'auto',
    padding: space.sm,
    border: hairline,
    borderRadius: radius.card,
    // White where there are no custom properties, since it lies over other text.
    background: ['#fff', colour.surface.raised],
    boxShadow: liftedShadow,
  },
]);
