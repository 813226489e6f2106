// Written by tools/web_site.py: by language, and then by the English.
export const catalogues: Record<string, Record<string, string>>;
