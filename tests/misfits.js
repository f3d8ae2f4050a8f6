/* exported misfits */
// What is cut off or lies outside the page, where it can't be scrolled to; and pieces outside the board.
function misfits() {
  const found = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[`overflow${axis}`]);
  const tell = (what, element) => found.push(`${what}: ${element.getAttribute("class")} ${element.textContent.trim()}`);
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  for (const panel of document.querySelectorAll(".panel.play, .side, .centre, .tale, .gallery, .reveal")) {
    const isCut = panel.scrollHeight > panel.clientHeight + 6 && !panel.closest(".over");
    if (isShown(panel) && (isCut || panel.scrollWidth > panel.clientWidth + 6)) tell("overflows", panel);
  }
  for (const element of document.querySelectorAll("button, a, h1, h2, .card, .replies li, .seats li")) {
    if (!isShown(element) || element.closest(".unseen, .cover")) continue;
    const box = element.getBoundingClientRect();
    let slides = false;
    for (let own = element.parentElement; own; own = own.parentElement) slides ||= scrolls(own, "X");
    if (!slides && (box.left < -1 || box.right > innerWidth + 1)) tell("outside", element);
  }
  for (const name of document.querySelectorAll(".card-name")) {
    if (isShown(name) && name.scrollHeight > name.clientHeight * 1.15 + 1) tell("cut", name);
  }
  const board = document.querySelector(".board .mount");
  if (board && isShown(board)) {
    const frame = board.getBoundingClientRect();
    if (Math.max(frame.width, frame.height) < 200) found.push("the board is too small");
    for (const own of document.querySelectorAll(".board .disc, .board .room-name text")) {
      const { left, right, top, bottom } = own.getBoundingClientRect();
      if (left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom) tell("off the board", own);
    }
  }
  return found;
}
