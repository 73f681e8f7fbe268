// Tells this tab and the others that something in storage has changed.

interface News {
  topic: "library" | "ink" | "pens";
}

const channel = new BroadcastChannel("boru-notes");
const here = new EventTarget();
channel.onmessage = ({ data }: MessageEvent<News>) => here.dispatchEvent(new Event(data.topic));

export function announceElsewhere(topic: News["topic"]) {
  channel.postMessage({ topic } satisfies News);
}

export function announce(topic: News["topic"]) {
  announceElsewhere(topic);
  here.dispatchEvent(new Event(topic));
}

/** Returns the function that stops listening. */
export function onNews(topics: News["topic"][], listener: () => void): () => void {
  const stop = new AbortController();
  for (const topic of topics) here.addEventListener(topic, listener, { signal: stop.signal });
  return () => stop.abort();
}
