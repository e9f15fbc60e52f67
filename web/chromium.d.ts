// What only Chromium has.

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
