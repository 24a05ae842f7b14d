// In a lesson: marks the move that the coach asks for, and shows the coach's word on any other.
import { markMove } from "./gallery.js";
import { page, state } from "./session.js";

export function coach() {
  page.addEventListener("drawn", () => {
    const move = state().querySelector(".coach")?.dataset.marked;
    if (move) markMove(move);
  });
  page.addEventListener("refused", (event) => {
    const correction = state().querySelector(".coach .correction");
    if (!correction || event.detail.code !== "off_lesson") return;
    correction.textContent = event.detail.message;
    event.preventDefault();
  });
}
