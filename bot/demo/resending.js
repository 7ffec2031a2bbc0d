// After one lost request, simcord would accept nothing more until a reload.
// Sending it again is safe, since its server knows an action by its id and plays it once.
const PAUSE = 500; // milliseconds

export async function fetch(address, options) {
  // Only a poll has a signal, and polls come again by themselves.
  if (options.signal) return window.fetch(address, options);
  for (;;) {
    try {
      return await window.fetch(address, options);
    } catch {
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
  }
}
