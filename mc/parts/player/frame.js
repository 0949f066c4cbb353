// Looks up what a recorded search held at one moment. replay.py says when each node changes.

/** Python sends long lists as the rise from each number to the next. */
export function summed(rises) {
  let total = 0;
  return Int32Array.from(rises, (rise) => {
    total += rise;
    return total;
  });
}

export function opened(run) {
  const changes = run.changes.map(({ status, nodes, moments }) => ({
    status,
    nodes: summed(nodes),
    moments: summed(moments),
  }));
  return {
    ...run,
    changes,
    last: run.removed.length,
    label: (node) => run.labels[run.states[node]],
    script: (step) => run.scripts[run.scriptAt[step]],
  };
}

/** The moment of a line within a step or, with line 0, of the whole step. */
export function frameAt(run, step, line = 0) {
  const moment = step * run.momentsAStep + (line || run.momentsAStep - 1);
  const names = ["", ...run.changes.map((change) => change.status)];
  const codes = new Uint8Array(run.states.length);
  run.changes.forEach(({ nodes, moments }, at) => {
    for (let k = 0; k < moments.length && moments[k] <= moment; k++) codes[nodes[k]] = at + 1;
  });
  const status = (node) => names[codes[node]];

  const [waiting, added] = [[], []];
  let total = 0;
  for (; total < codes.length && codes[total]; total++) {
    const name = names[codes[total]];
    if (name === "new" || name === "waiting") waiting.push(total);
    if (name === "new") added.push(total);
  }
  if (run.newestFirst) waiting.reverse();
  const removed = run.removed[step - 1];
  const current = status(removed) === "current" ? removed : undefined;
  return { step, moment, total, current, waiting, added, status };
}

/** The nodes from the start to this one. */
export function wayTo(run, node) {
  const way = [];
  for (let at = node ?? -1; at >= 0; at = run.parents[at]) way.push(at);
  return way.reverse();
}
