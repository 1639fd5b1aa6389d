/** The theme follows the system until the author switches it. */
const STORED = 'theme';
const root = document.documentElement;

export function restoreTheme(): void {
  root.dataset.theme = localStorage.getItem(STORED) ?? '';
}

export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (root.dataset.theme || system) === 'dark' ? 'light' : 'dark';
  localStorage.setItem(STORED, next === system ? '' : next);
  restoreTheme();
}
