// One search in full: which recorded frame each panel shows at a step, or at a fine step.
import { fill, resizeList, setData, setText } from "../browser/dom.js";
import { figureCard } from "./figure.js";
import { frameAt, wayTo } from "./frame.js";
import { folded, queueCard, summary } from "./queue.js";

const TAG = 1.9; // the width of a blocker's tag, in remembered states

function riverPanel(panel) {
  const river = panel.querySelector(".river");
  const crowds = [...river.querySelectorAll(".crowd")];
  return (caption, [counts, side, about], isCrossing) => {
    setText(panel.querySelector("h2"), caption);
    crowds.forEach((crowd, at) => {
      const key = `${at % 2} ${counts[at]}`;
      if (crowd.dataset.shows === key) return;
      crowd.dataset.shows = key;
      crowd.replaceChildren(panel.querySelector(`[data-crowd="${key}"]`).content.cloneNode(true));
    });
    river.dataset.side = side;
    river.setAttribute("aria-label", about);
    river.classList.toggle("crossing", isCrossing);
  };
}

function movesPanel(panel) {
  const blank = panel.querySelector("template").content.firstChild;
  return (rows, instead) => {
    setText(panel.querySelector(".instead"), instead);
    resizeList(panel.querySelector(".moves"), rows.length, blank).forEach((item, at) => {
      const { name, target, kind, text, title } = rows[at];
      Object.assign(item, { className: kind, title });
      setData(item, "label", target);
      for (const [cell, words] of [name, target, text].entries()) {
        setText(item.children[cell], words);
      }
    });
  };
}

/** What the search remembers besides its queue, if anything: a set, or the path to here. */
function memoryLine(line, run, remembers) {
  const list = line.querySelector("ul");
  const blank = document.createElement("li");
  const nodesOf = {
    added: (frame) => Array.from({ length: Math.min(frame.total, run.added) }, (_, node) => node),
    removed: (frame) => run.removed.slice(0, frame.step),
    path: (frame) => wayTo(run, frame.current),
  };
  let room = 0;
  return {
    measure() {
      const em = parseFloat(getComputedStyle(list).fontSize);
      const longest = Math.max(0, ...run.labels.map((label) => label.length));
      room =
        (line.offsetWidth - 0.4 * run.words.memory.length * em) / (em * (0.47 * longest + 1.1));
    },
    show(frame, blockers, showsTags) {
      if (!remembers) return;
      const labels = [...new Set(nodesOf[remembers](frame).map(run.label))];
      const matter = [...blockers.keys()].reverse().map((label) => labels.indexOf(label));
      const forTags = TAG * (showsTags ? blockers.size : 1);
      const places = folded(labels.length, Math.max(room / (1 + TAG), room - forTags), matter);
      const { limit } = run.script(frame.step);
      setText(line.firstChild, fill(run.words.memory, { number: labels.length, limit }));
      resizeList(list, places.length, blank).forEach((item, at) => {
        const label = labels[places[at]];
        setText(item, label);
        setData(item, "label", label);
        setData(item, "blocks", blockers.get(label));
        item.classList.toggle("after-gap", at > 0 && places[at] - places[at - 1] > 1);
      });
    },
  };
}

export function searchView(player, [run], data, signal) {
  const queue = queueCard(player.querySelector(".queue"), run);
  const memory = memoryLine(player.querySelector(".memory"), run, data.remembers);
  const figure = figureCard(player, run, data, signal);
  const showRiver = riverPanel(player.querySelector(".scene"));
  const showMoves = movesPanel(player.querySelector(".tried"));

  /** An iteration's moves, each with the fate that it has unless Python says that it was added. */
  function tried(step) {
    if (run.script(step).no_moves) return [];
    const state = run.states[run.removed[step - 1]];
    const [, side] = data.rivers[state];
    return data.tried[state].map(([target, fate], at) => ({
      name: data.moveNames[side][at],
      target: data.targets[target],
      ...data.fates[fate],
    }));
  }

  function highlight(names) {
    for (const line of player.querySelectorAll("[data-line]")) {
      if (line.dataset.line.split(" ").some((name) => names.includes(name)))
        line.setAttribute("aria-current", "step");
      else line.removeAttribute("aria-current");
    }
  }

  function showSearch(step, line, smooth) {
    const [script, all, frame] = [run.script(step), tried(step), frameAt(run, step, line)];
    for (const node of frame.added.filter((one) => run.depths[one] > 0)) {
      Object.assign(all[data.addedBy[node]], data.addedFates[run.again[node]]);
    }
    const lines = [...script.before, ...all.map((row) => row.lines.at(-1)), ...script.after];
    const isWhole = !line || line === lines.length;
    const rows = isWhole ? all : all.slice(0, Math.max(0, line - script.before.length));
    const ofKind = (...kinds) => rows.filter((row) => kinds.includes(row.kind));
    const tag = (row) => fill(run.words.blocks, { move: row.name.split(" ")[0] });
    const blockers = new Map(ofKind("skipped").map((row) => [row.target, tag(row)]));
    const targets = ofKind("added", "skipped", "goal").map((row) => row.target);
    const remark = isWhole || rows.length ? "" : (script.at_line[lines[line - 1]] ?? "");
    const sentence = `${summary(run, frame, isWhole)} ${remark}`.trim();

    player.classList.toggle("in-fine-steps", line > 0);
    figure.show(frame, targets, smooth);
    queue.show(frame, sentence, { blockers: data.remembers ? undefined : blockers, smooth });
    memory.show(frame, blockers, line > 0);
    const state = run.states[frame.current] ?? 0;
    showRiver(data.captions[state], data.rivers[state], false);
    showMoves(rows, isWhole ? script.no_moves : "");
    const ran = [...script.marked, ...all.flatMap((row) => row.lines)];
    highlight(line ? [lines[line - 1]] : ran);
  }

  function showPath(step, shown, smooth) {
    const frame = frameAt(run, step);
    figure.showPath(frame, shown);
    queue.showPath(frame, data.way, shown);
    showRiver(shown.caption, shown.scene, shown.phase === "crossing" && smooth);
    showMoves([], "");
    highlight([shown.phase]);
  }

  // Pointing at a card, a node, a state or a move marks the same state everywhere.
  player.onpointerover = ({ target }) => {
    const label = target.closest("[data-label]")?.dataset.label;
    for (const old of player.querySelectorAll(".pointed")) old.classList.remove("pointed");
    if (!label) return;
    for (const same of player.querySelectorAll(`[data-label="${label}"]`)) {
      same.classList.add("pointed");
    }
  };

  return {
    choose: figure.choose,
    measure() {
      queue.measure();
      memory.measure();
    },
    linesAt(step) {
      if (!step || step > run.last) return 0;
      const { before, after } = run.script(step);
      return before.length + tried(step).length + after.length;
    },
    counter: (step) => data.path[step - run.last - 1]?.counter,
    /** The iteration that removes a node, or 0 if none does. */
    removes: (node) => run.removed.indexOf(node) + 1,
    show(step, line, smooth) {
      const shown = data.path[step - run.last - 1];
      player.dataset.phase = shown?.phase ?? "search";
      player.classList.toggle("under-way", step > 0 && step < run.last);
      if (shown) showPath(step, shown, smooth);
      else showSearch(step, line, smooth);
    },
  };
}
