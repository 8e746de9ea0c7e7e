/** Set by the build. The app reads it as `HAS_SERVER`. */
declare const __HAS_SERVER__: boolean;

/** Set by the build. The app reads it as `LANGUAGE_CODES`. */
declare const __LANGUAGES__: readonly string[];
