export function PlayScreen() {
  return null;
}
