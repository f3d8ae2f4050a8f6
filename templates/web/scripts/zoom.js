// The board at twice its size, around the pawn whose turn it is.

export function listenForZoom() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-zoom]")) {
      document.documentElement.classList.toggle("zoomed");
      document.querySelector(".piece.up")?.scrollIntoView({ block: "center", inline: "center" });
    }
  });
}
