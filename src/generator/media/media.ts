import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { SceneName } from '#schema/constants.ts';
import type { Content } from '#schema/content.ts';
import type { Picture } from '#schema/page-data.ts';
import type { Area, PageMedia, Subject } from '#pages/declaration.ts';
import { mediaCache } from '#project/cache.ts';
import type { Photo } from '#project/media/photo.ts';
import type { Project } from '#project/project.ts';
import { codeFingerprint } from '../code-fingerprint.ts';
import type { OutputFiles } from '../publish/write-site.ts';
import { assetName, dataUrl, readyAsset, type Cached, type Publish } from './asset.ts';
import { areaPalette, paletteOf, type Palette } from './colours.ts';
import { bridgeSize, drawBridge } from './drawings/bridge.ts';
import { drawEmblem, emblemSize } from './drawings/emblem.ts';
import { drawGlobe, globeSize } from './drawings/globe.ts';
import { clothSize, drawIllustration, posterSize } from './drawings/illustration.ts';
import { drawFramedScene, drawScene, sceneSize } from './drawings/scenes/scenes.ts';
import type { Size } from './drawings/svg.ts';
import { photoWidths, responsivePhoto } from './photos.ts';
import { drawnPreview, firmPreview, photoPreview, previewSize } from './preview.ts';
import { bridgeIcons, iconField, logoIcons } from './site-icons.ts';

type AreaMedia = PageMedia & {
  /** The picture of a shared link. */
  preview: (subject: Subject) => string;
};

/** Each call adds what it needs to `files`. */
export type Media = AreaMedia & {
  /** The same in an area's colours, rather than the company's. */
  inArea: (area: Area) => AreaMedia;
  /** The one for the home page, if the firm has a wordmark or an icon. */
  firmPreview: string | undefined;
  logo: Picture | undefined;
  wordmark: Picture | undefined;
  icons: { svg: string; touch: string };
  headingFont: string;
  files: OutputFiles;
};

export const fontFile = new URL('font/inter-display-bold.woff2', import.meta.url);

const mediaCode =
  codeFingerprint(['src/generator/media', 'src/project/media']) + JSON.stringify(sharp.versions);

type Drawn = { key: string; icon: string; scene?: SceneName; photo?: string };

const iconName = (icon: Subject['icon']): string =>
  typeof icon === 'string' ? icon : icon.iconName;

/** Keys are unique only within one list. */
const idOf = ({ key, icon }: { key: string; icon: string }): string => `${key} ${icon}`;

/** Each record's area and its place in its list, so that it looks the same on every page. */
function homesOf(content: Content): Map<string, { area: Area; place: number }> {
  const lists: [Area, Subject[]][] = [
    ['services', content.services.items],
    ['security', content.security.items],
    ['training', content.courses.items],
    ['careers', content.roles.items],
    ['blog', content.articles.items],
  ];
  return new Map(
    lists.flatMap(([area, items]) =>
      items.map(
        ({ key, icon }, place) => [idOf({ key, icon: iconName(icon) }), { area, place }] as const,
      ),
    ),
  );
}

/** Every language asks for the same pictures, and drawing them is most of the cost of planning. */
function memoised<Result>(make: (subject: Drawn) => Result): (subject: Subject) => Result {
  const made = new Map<string, Result>();
  return ({ key, icon, scene, photo }) => {
    const drawn = { key, icon: iconName(icon), scene, photo };
    const name = JSON.stringify(drawn);
    const result = made.get(name) ?? make(drawn);
    made.set(name, result);
    return result;
  };
}

/** A drawing only decorates. A photo has alt text, unless its record says that it needs none. */
function withAlt(make: (subject: Drawn) => Picture<never>): PageMedia['picture'] {
  const pictureOf = memoised(make);
  return (subject) => ({
    ...pictureOf(subject),
    alt: subject.photo && !subject.decorative ? subject.alt : undefined,
  });
}

function named<Original>(originals: Map<string, Original>, name: string): Original {
  const original = originals.get(name);
  if (!original) throw new Error(`No record names the file "${name}".`);
  return original;
}

export async function prepareMedia(
  project: Pick<Project, 'root' | 'content' | 'originals'>,
  base: string,
): Promise<Media> {
  const { site } = project.content;
  const { colours, logo, wordmark, wordmarkOnDark } = site;
  const palette = paletteOf(colours);
  const clientPlaces = new Map(project.content.clients.items.map(({ key }, at) => [key, at]));
  const homes = homesOf(project.content);
  const cache = mediaCache(project.root, mediaCode);
  const cached: Cached = (name, make) => ({ name, make: () => cache(name, make) });
  const photoNamed = (name: string): Photo => named(project.originals.photos, name);
  // A video is read again when it is written, so that the build does not hold them all.
  const videos = new Map(
    [...project.originals.videos].map(([name, { label, read, ending }]) => [
      name,
      { name: assetName(label, read(), ending), make: read },
    ]),
  );
  const photoIfNamed = (name?: string): Photo | undefined => (name ? photoNamed(name) : undefined);
  const icon = photoIfNamed(site[iconField(site)]);
  const icons = icon ? logoIcons(icon) : bridgeIcons(colours.brand);
  const files: OutputFiles = new Map([['favicon.ico', icons.favicon]]);

  const publish: Publish = ({ name, make }) => {
    files.set(`media/${name}`, make);
    return `${base}/media/${name}`;
  };

  function photo(name: string, widths: number[]): Picture<never> {
    return responsivePhoto(photoNamed(name), widths, { publish, cached });
  }

  const file = (label: string, svg: string): string => publish(readyAsset(label, svg, 'svg'));

  function emblem(subject: Drawn): Picture<never> {
    if (subject.photo) return photo(subject.photo, photoWidths.small);
    const svg = drawEmblem(subject, palette, clientPlaces.get(subject.key));
    return { src: file(subject.key, svg), ...emblemSize };
  }

  /** The header and the footer are dark, except on paper and in a light high-contrast theme. */
  function headerWordmark(name: string): Picture<never> {
    const picture = photo(name, photoWidths.small);
    if (!wordmark || wordmark === name) return picture;
    const onLight = {
      type: photoNamed(wordmark).transparent ? 'image/png' : 'image/jpeg',
      srcSet: photo(wordmark, photoWidths.small).src,
      media: 'print,(forced-colors:active) and (prefers-color-scheme:light)',
    };
    return { ...picture, sources: [onLight, ...(picture.sources ?? [])] };
  }

  const onDark = wordmarkOnDark ?? wordmark;
  const marks = { icon: photoIfNamed(site.icon), wordmark: photoIfNamed(onDark) };

  const areaPalettes: Partial<Record<Area, Palette>> = {};
  const dyesOf = (area: Area): Palette => (areaPalettes[area] ??= areaPalette(colours, area));

  function mediaOf(pageArea: Area): AreaMedia {
    function styleOf(subject: Drawn): { dyes: Palette; scene?: SceneName; place?: number } {
      const { area = pageArea, place } = homes.get(idOf(subject)) ?? {};
      return { dyes: dyesOf(area), scene: subject.scene, place };
    }

    function draw(subject: Drawn, size: Size): string {
      const { dyes, scene, place } = styleOf(subject);
      return scene
        ? drawFramedScene(scene, dyes, size)
        : drawIllustration(subject, dyes, size, place);
    }

    function large(subject: Drawn, size: Size): Picture<never> {
      if (subject.photo) return photo(subject.photo, photoWidths.large);
      return { src: file(subject.key, draw(subject, size)), ...size };
    }

    function hero(subject: Drawn): Picture<never> {
      if (subject.photo) return large(subject, clothSize);
      const { dyes, scene } = styleOf(subject);
      if (scene) return { src: dataUrl(drawScene(scene, dyes)), ...sceneSize, cutOut: true };
      return { src: dataUrl(draw(subject, clothSize)), ...clothSize };
    }

    return {
      picture: withAlt((subject) => large(subject, clothSize)),
      hero: withAlt(hero),
      poster: withAlt((subject) => large(subject, posterSize)),
      emblem: withAlt(emblem),
      bridge: () => ({ src: dataUrl(drawBridge(palette)), ...bridgeSize, cutOut: true }),
      globe: () => ({ src: dataUrl(drawGlobe(palette)), ...globeSize }),
      preview: memoised((subject) =>
        publish(
          subject.photo
            ? photoPreview(photoNamed(subject.photo), cached)
            : drawnPreview(subject.key, draw(subject, previewSize), cached),
        ),
      ),
      file: (name) => publish(named(videos, name)),
    };
  }

  const byArea = new Map<Area, AreaMedia>();
  function inArea(area: Area): AreaMedia {
    const media = byArea.get(area) ?? mediaOf(area);
    byArea.set(area, media);
    return media;
  }

  return {
    ...inArea('company'),
    inArea,
    firmPreview: (site.icon ?? onDark) && publish(firmPreview(marks, colours.brand, cached)),
    logo: logo && !onDark ? photo(logo, photoWidths.small) : undefined,
    wordmark: onDark ? headerWordmark(onDark) : undefined,
    icons: { svg: publish(icons.svg), touch: publish(icons.touch) },
    headingFont: publish(readyAsset('heading', await readFile(fontFile), 'woff2')),
    files,
  };
}
