type Area = 'localStorage' | 'sessionStorage';

/** What this browser keeps under a key; `null` if there is nothing, or storage is refused. */
export function storedText(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** The fields of the JSON object kept under a key; none if it is missing or damaged. They are yet to be checked. */
export function storedFields(key: string): Record<string, unknown> {
  try {
    return JSON.parse(storedText(key) ?? '') ?? {};
  } catch {
    return {};
  }
}

/** The keys that start with a prefix; none if storage is refused. */
export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Forgets what is kept under a key. */
export function unstore(key: string): void {
  if (storedText(key) !== null) localStorage.removeItem(key);
}

/** Keeps text under a key, and says whether storage took it. */
export function store(key: string, text: string, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
