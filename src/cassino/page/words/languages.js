// Made by scripts/generate. Do not edit.

/** Each language, by its own name. @type {Record<string, string>} */
export const LANGUAGES = {"en": "English", "es": "Español", "fi": "Suomi", "nb": "Norsk bokmål", "sv": "Svenska"};
