// Each step is explained until this browser has played a game to its end, or for as long as its owner says.

const KEY = "whodunnit-guide";
/** @type {string | null} */
let wish = null;

/** @param {string} value */
function remember(value) {
  wish = value;
  try {
    localStorage.setItem(KEY, value);
  } catch {
    // Where storage is barred, it holds for this page.
  }
}

export function showGuide() {
  const box = /** @type {HTMLInputElement | null} */ (document.getElementById("guide"));
  if (box && !wish && document.querySelector(".ending")) remember("off");
  document.documentElement.classList.toggle("seasoned", wish === "off");
  if (box) box.checked = wish !== "off";
}

export function listenForGuide() {
  try {
    wish = localStorage.getItem(KEY);
  } catch {
    // As above.
  }
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.id === "guide") {
      remember(target.checked ? "on" : "off");
      showGuide();
    }
  });
  showGuide();
}
