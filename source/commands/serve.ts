export function serve(_call: unknown): void {}
