// What this browser remembers: the key that let each page in, and the phone's own random key.

const remembered = new Map();

// A browser that blocks storage throws. It can still play until the page is reloaded.
function recall(name) {
  try {
    return remembered.get(name) ?? localStorage.getItem(`voicegame.${name}`) ?? "";
  } catch {
    return "";
  }
}

function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(`voicegame.${name}`, value);
  } catch {}
  return value;
}

export const keyFor = (page) => recall(`key.${page}`);
export const setKey = (page, key) => remember(`key.${page}`, key.trim().slice(0, 100));

// The key leaves the address bar at once, because the whole room can see the stage's.
export function takeKeyFromAddress(page) {
  if (location.hash.length > 1) setKey(page, location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

export function phoneKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return remember("phone", recall("phone") || fresh);
}
