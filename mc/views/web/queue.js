// Shows a recorded queue. A place in it is a ticket; see mc/views/recording.py for the data.
import { element, fill } from "./dom.js";

const CHIP_WIDTH = 98; // pixels, with its gap
const BESIDE_LIST = 220; // pixels: the removed state, and the names of the ends
const FEWEST_SHOWN = 9;

export const labelOf = (run, ticket) => run.labels[run.states[ticket]];

/** The queue at a step, counting only the first `issued` tickets. */
export function frameAt(run, step, issued = run.issued[step]) {
  const waiting = [];
  for (let ticket = 0; ticket < issued; ticket++) {
    if (run.leaves[ticket] > step) waiting.push(ticket);
  }
  if (run.newestFirst) waiting.reverse();
  const firstNew = step ? run.issued[step - 1] : 0;
  return { step, issued, firstNew, waiting, removed: run.removed[step - 1] };
}

/** The recorded sentences that tell a whole step. */
export function narrate(run, { step, issued, firstNew, removed }) {
  const { words } = run;
  if (step === 0) return words.start;
  return [
    fill(words.remove, { state: labelOf(run, removed) }),
    issued > firstNew ? fill(words.add, { number: issued - firstNew }) : "",
    step === run.removed.length ? words.ending : "",
  ].join(" ");
}

export function queueCard(card, run) {
  const [size, sentence, spoken] = card.querySelector("[role=status]").children;
  const removedChip = card.querySelector(".removed");
  const list = card.querySelector("ol");
  const { words, depths } = run;

  function item(ticket, previous, firstNew) {
    const isNew = ticket >= firstNew;
    const chip = element("span", isNew ? "chip new" : "chip", labelOf(run, ticket));
    chip.dataset.state = chip.textContent;
    chip.dataset.note = words.notes[Number(isNew)][run.again[ticket]];
    const place = element("li", "", chip);
    if (depths[ticket] !== depths[previous]) {
      place.dataset.depth = fill(words.depth, { depth: depths[ticket] });
    }
    return place;
  }

  return (frame, told = narrate(run, frame)) => {
    const { waiting, removed, firstNew } = frame;
    const room = Math.max(FEWEST_SHOWN, Math.floor((card.clientWidth - BESIDE_LIST) / CHIP_WIDTH));
    const head = Math.floor((room - 1) / 2);
    const between = waiting.length > room ? waiting.length - room + 1 : 0;
    const shown = between ? waiting.toSpliced(head, between) : waiting;
    list.replaceChildren(...shown.map((ticket, at) => item(ticket, shown[at - 1], firstNew)));
    if (between)
      list.children[head - 1].append(element("span", "gap", fill(words.gap, { number: between })));

    removedChip.textContent = removedChip.dataset.state = labelOf(run, removed) ?? "";
    size.textContent = fill(words.waiting, { number: waiting.length });
    sentence.textContent = told;
    const added = waiting.filter((ticket) => ticket >= firstNew);
    spoken.textContent = ` ${added.map((ticket) => labelOf(run, ticket)).join("; ")}`;
  };
}
