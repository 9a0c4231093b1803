/** A larger photo or video can be copied into the media folder by hand. */
export const uploadMegabytes = { photo: 30, video: 100, sheet: 20 };
