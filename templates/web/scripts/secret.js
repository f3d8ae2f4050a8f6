// A secret comes after the #, which no server or proxy is sent, and is wiped from the history at once.

/**
 * @param {string[]} kinds the words that may stand before the =
 * @param {(deed: string) => void} post
 */
export function useSecretsInTheLink(kinds, post) {
  const use = () => {
    const [, kind = "", secret] = /^#(\w+)=(\w+)$/.exec(location.hash) ?? [];
    if (!kinds.includes(kind)) return;
    history.replaceState(null, "", location.pathname);
    post(`${kind} ${secret}`);
  };
  use();
  addEventListener("hashchange", use);
}
