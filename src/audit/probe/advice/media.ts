import type { Violation } from '../../rules.ts';
import { advise, quote, shown } from './advise.ts';
import { ariaName, nameOf, plain } from './names.ts';
import * as words from './words.ts';

const fileName =
  /\.(jpe?g|png|gif|svg|webp|avif|bmp|tiff?|heic)(\?\S*)?$|^(https?:)?\/\S+$|^(img|dscn?|dcim|pxl|screen ?shot|whatsapp image|shutterstock|istock)[ _-]*\d/i;
const longestAlt = 250;
const soundFile = /\.(mp3|wav|m4a|oga|ogg|aac|flac)([?#]|$)/i;

export function checkMedia(): Violation[] {
  const recordings = shown('audio, a[href], embed, object').filter(
    (each) =>
      each.matches('audio') ||
      ['href', 'src', 'data'].some((name) => soundFile.test(each.getAttribute(name) ?? '')),
  );
  return [
    ...shown('img, input[type=image], [role=img]').flatMap(checkAlt),
    ...shown<HTMLVideoElement>('video')
      .filter(lacksCaptions)
      .map((video) => advise('video-captions', video, 'It has no track of captions.')),
    ...recordings
      .filter(lacksTranscript)
      .map((audio) => advise('audio-transcript', audio, 'No transcript is named near it.')),
  ];
}

function checkAlt(image: Element): Violation[] {
  const alt = ariaName(image) || (image.getAttribute('alt') ?? '').trim();
  if (!alt) return [];
  const text = plain(alt);
  // "team-photo-2" for team-photo-2.jpg. A one-word name, such as a brand's, may well be right.
  const file = (image.getAttribute('src') ?? '').split(/[?#]/)[0]?.split('/').at(-1) ?? '';
  const isStem = /^[^\sA-Z]+[_-]\S+$|_/.test(alt) && file.replace(/\.\w+$/, '') === alt;
  // A year or a score may be all that a picture shows.
  const isFigure = /^((19|20)\d\d|\d\S*[%/]\d*)$/.test(alt);
  const isPlaceholder = text ? words.meaninglessAlt.test(text) && !isFigure : /^[*._-]+$/.test(alt);
  if (fileName.test(alt) || isStem || isPlaceholder) {
    return [advise('alt-meaningless', image, `Its alt text is ${quote(alt)}.`)];
  }
  if (alt.length <= longestAlt) return [];
  return [advise('alt-long', image, `Its alt text has ${alt.length} characters.`)];
}

function lacksCaptions(video: HTMLVideoElement): boolean {
  if ([...video.textTracks].some(({ kind }) => /captions|subtitles/.test(kind))) return false;
  // A muted video that has no controls is a moving picture.
  return !video.muted || (video.controls && lacksTranscript(video));
}

function lacksTranscript(media: Element): boolean {
  if (media.matches('[aria-describedby], [aria-details], :has(track)')) return false;
  const area = media.closest('article, main') ?? document.body;
  if (area.querySelector('[id*=transcript i], [class*=transcript i]')) return false;
  const signs = area.querySelectorAll(
    'a, button, summary, h2, h3, h4, h5, h6, figcaption, b, strong',
  );
  const isNamed = [...signs].some((sign) => words.transcript.test(plain(nameOf(sign))));
  return !isNamed && (words.hasKnownWords(media) || !area.querySelector('details'));
}
