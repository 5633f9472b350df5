export function OfflineStatus() {
  return null;
}
