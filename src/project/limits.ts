/** Every limit on users' files. What is past one is refused, by name, before it is read whole. */
export const limits = {
  textFileMegabytes: 20,
  publicFileMegabytes: 100,
  publicFiles: 10_000,
  /** Groups and lists inside each other. */
  jsonLevels: 64,
  markdownCharacters: 100_000,
  /** Lists, quotes and emphasis inside each other. */
  markdownLevels: 32,
  sheetCellCharacters: 100_000,
  unpackedWorkbookMegabytes: 100,
  redirects: 10_000,
  /** The path, query and anchor of a redirect, encoded. nginx limits the length of a directive. */
  redirectCharacters: 1000,
  // These three are as much as Node and sharp will read, and so as much as ever built.
  photoMegabytes: 2147,
  photoMegapixels: 268,
  videoMegabytes: 2147,
  // A larger photo or video is published with a warning.
  advisedPhotoMegabytes: 30,
  advisedPhotoMegapixels: 50,
  advisedVideoMegabytes: 100,
  problemsPrinted: 100,
  quotedCharacters: 200,
};

/** Past these, `check` only warns: the site may be published elsewhere. */
export const cloudflareLimits = {
  fileMebibytes: 25,
  files: 20_000,
  redirectLines: 2000,
  redirectLineCharacters: 1000,
};
