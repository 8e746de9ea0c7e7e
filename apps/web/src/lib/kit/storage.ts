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

/** Keeps text under a key, and says whether storage took it. */
export function store(key: string, text: string, area: Area = 'localStorage'): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
