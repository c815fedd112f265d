// The site's IndexedDB. Other sites may share this host, so it is named after this one's folder.

const done = (request, event = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

let database;

function connect() {
  const request = indexedDB.open(`rulec ${new URL("..", import.meta.url).pathname}`);
  request.onupgradeneeded = () => {
    for (const name of ["games", "caches"]) request.result.createObjectStore(name, { keyPath: "path" });
  };
  return done(request);
}

export async function read(store, path) {
  return done((await (database ??= connect())).transaction(store).objectStore(store).getAll(path));
}

export async function write(store, records, removed = []) {
  const transaction = (await (database ??= connect())).transaction(store, "readwrite");
  for (const path of removed) transaction.objectStore(store).delete(path);
  for (const record of records) transaction.objectStore(store).put(record);
  await done(transaction, "oncomplete");
}
