// Keeps the page in step with the server, whatever the network or the phone does.

/** @typedef {{title: string, parts: string[], language: string, version: string}} News */

// The server's heart beats every five seconds. A phone can end a stream without any error.
const SILENCE = 12_000;
// A proxy that holds a stream back lets nothing through, so its first message is not long awaited.
const FIRST_WORD = 3000;
const POLL = 1500;
const SLOW_POLL = 4000;
const POLLS_BETWEEN_STREAMS = 20;

export class Feed {
  /**
   * @param {string} kind "stream", "poll", or "" for a page that gets no news
   * @param {(news: News) => void} show
   */
  constructor(kind, show) {
    this.kind = kind;
    this.show = show;
    /** @type {EventSource | null} */
    this.stream = null;
    this.timer = 0;
    // Grows whenever the feed changes course, so that an answer from before is dropped.
    this.course = 0;
    this.tag = "";
    this.pollsLeft = 0;
    document.addEventListener("visibilitychange", () => this.start());
    addEventListener("online", () => this.start());
    addEventListener("offline", () => this.poll());
    addEventListener("pagehide", () => this.stop());
    addEventListener("pageshow", (event) => event.persisted && this.start());
  }

  stop() {
    this.stream?.close();
    this.stream = null;
    clearTimeout(this.timer);
    this.course += 1;
  }

  /** A hidden tab holds no stream, since a browser has only six; it polls, to keep its title true. */
  start() {
    if (this.kind !== "stream" || document.hidden) {
      this.poll();
      return;
    }
    this.stop();
    this.tag = "";
    this.stream = new EventSource(`${location.pathname}?feed=stream`);
    this.pollsLeft = POLLS_BETWEEN_STREAMS;
    this.timer = setTimeout(() => this.poll(), FIRST_WORD);
    this.stream.onerror = () => this.poll();
    this.stream.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.poll(), SILENCE);
      this.pollsLeft = 0;
      showOffline(false);
      const news = JSON.parse(data);
      if (news.parts) this.show(news);
    };
  }

  /** After a deed: a stream brings its result by itself. */
  catchUp() {
    if (!this.stream) this.poll();
  }

  async poll() {
    this.stop();
    if (!this.kind) return;
    const course = this.course;
    const answer = await ask(`${location.pathname}?feed=poll&has=${this.tag}`);
    if (course !== this.course) return;
    // The table is closed, or the key is gone. The page itself says which.
    if (answer?.status === 404 || answer?.status === 401) return location.reload();
    showOffline(!answer?.ok);
    if (answer?.status === 200) {
      this.tag = answer.tag;
      this.show(answer.body);
    }
    const mayStream = this.kind === "stream" && !document.hidden;
    this.pollsLeft = answer?.ok ? this.pollsLeft - 1 : 0;
    const isTime = mayStream && answer?.ok && this.pollsLeft < 0;
    this.timer = setTimeout(() => (isTime ? this.start() : this.poll()), isTime ? 0 : mayStream ? POLL : SLOW_POLL);
  }
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  document.documentElement.classList.toggle("offline", isOffline);
}

/**
 * @param {string} address
 * @param {URLSearchParams} [body]
 * @returns {Promise<{ok: boolean, status: number, tag: string, body: any} | null>} null if no answer came
 */
export async function ask(address, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), body ? 20_000 : 5000);
  try {
    const answer = await fetch(address, { method: body ? "POST" : "GET", body, signal: abort.signal });
    const { ok, status, headers } = answer;
    return { ok, status, tag: headers.get("x-tag") ?? "", body: status === 204 ? {} : await answer.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
