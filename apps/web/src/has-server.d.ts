/** Set by the build. The app reads it as `HAS_SERVER`. */
declare const __HAS_SERVER__: boolean;
