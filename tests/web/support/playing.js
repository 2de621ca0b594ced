// Playing by what the page shows, and nothing else.

import { glance, until } from "./browser.js";

const MOST_MOVES = 300;

export const card = (page, index) => page.locator(".card").nth(index);

/** Waits for the card to have been face up. */
export async function turn(page, index) {
  if (page.isOffBoard) {
    await card(page, index).waitFor();
    await glance(page);
    page.isOffBoard = false;
  }
  await page.evaluate((each) => delete window.seen[each], index);
  await card(page, index).click();
  return until(() => page.evaluate((each) => window.seen[each], index));
}

export const look = (page) =>
  page.evaluate(() => {
    const cards = [...document.querySelectorAll(".card")];
    const inState = (state) => cards.flatMap((each, index) => (each.dataset.state === state ? [index] : []));
    const { outcome } = document.querySelector(".game")?.dataset ?? {};
    return {
      isOver: document.body.dataset.view !== "game",
      isHeld: document.querySelector(".actions .primary")?.hidden === false,
      mayFlip: !outcome && cards.some((each) => each.ariaDisabled === "false"),
      down: inState("down"),
      up: inState("up"),
      seen: window.seen,
    };
  });

/** The room's words, as an object from each term to its translation. */
export async function readWords(page) {
  await page.locator("tbody tr").first().waitFor();
  return Object.fromEntries(
    await page
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))),
  );
}

export function bestCard({ down, up, seen }, words) {
  const pairOf = (index) => words[seen[index]] ?? seen[index];
  const partnerOf = (index) =>
    down.find((other) => other !== index && other in seen && pairOf(other) === pairOf(index));
  const known = up.length > 0 ? partnerOf(up[0]) : down.find((index) => partnerOf(index) !== undefined);
  return known ?? down.find((index) => !(index in seen)) ?? down[0];
}

/** Plays without forgetting, on whichever of the pages has the turn, until none shows a game. */
export async function playToTheEnd(pages, words = {}) {
  for (let moves = 0; moves < MOST_MOVES; moves += 1) {
    const { page, board } = await until(async () => {
      const all = await Promise.all(pages.map(async (each) => ({ page: each, board: await look(each) })));
      return (
        all.find((each) => each.board.mayFlip || each.board.isHeld) ?? (all.every((each) => each.board.isOver) && {})
      );
    });
    if (!page) {
      return;
    }
    if (board.isHeld) {
      await page.locator(".actions .primary").click();
      await until(async () => !(await look(page)).isHeld);
    } else {
      await turn(page, bestCard(board, words));
    }
  }
  throw new Error("The game did not end.");
}

/** Plays a solo game over the protocol, which is quicker than on a page. Its `reveal_ms` must be 0. */
export async function clearBoard(peer, words) {
  const board = async () => (await peer.call("room.get")).game;
  const seen = {};
  for (let view = await board(); view; view = await board()) {
    const inState = (wanted) => view.cards.flatMap(({ state }, index) => (state === wanted ? [index] : []));
    const [up, down] = [inState("up"), inState("down")];
    up.forEach((index) => (seen[index] = view.cards[index].face.text));
    if (down.length === 0) {
      return;
    }
    if (!view.outcome) {
      await peer.call("game.flip", { card: bestCard({ down, up, seen }, words) });
    }
  }
}
