// Edits to a chart. Each takes a list of blocks and gives a new one, or throws a Refusal.
// A cell is {column, row}; an area is {left, top, right, bottom}, with its edges included.

export class Refusal extends Error {
  constructor(word, value = "") {
    super(word);
    this.value = value;
  }
}

export const span = (one, other = one) => ({
  left: Math.min(one.column, other.column),
  top: Math.min(one.row, other.row),
  right: Math.max(one.column, other.column),
  bottom: Math.max(one.row, other.row),
});

export const corner = (area) => ({ column: area.left, row: area.top });

export const size = (area) => (area.right - area.left + 1) * (area.bottom - area.top + 1);

export const holds = (area, { column, row }) =>
  area !== null && column >= area.left && column <= area.right && row >= area.top && row <= area.bottom;

export const shifted = (area, across, down) => ({
  left: area.left + across,
  top: area.top + down,
  right: area.right + across,
  bottom: area.bottom + down,
});

export const blockAt = (blocks, { column, row }) =>
  blocks.find((block) => block.column === column && block.row === row);

/** The field of a block that holds an exit's link. */
export const field = (exit) => (exit === "no" ? "no" : "next");

export function createRules(kinds, limits) {
  const asks = (block) => kinds[block.command].shape === "rhombus";
  const exits = (block) => (asks(block) ? ["yes", "no"] : block.command === "end" ? [] : ["next"]);
  const enters = (block) => block.command !== "start";
  const onGrid = (area) =>
    Math.min(area.left, area.top) >= 0 && Math.max(area.right, area.bottom) < limits.grid;

  /** Drops the links that have lost their exit or their entry. */
  function tidy(blocks) {
    const entries = new Set(blocks.filter(enters).map((block) => block.id));
    return blocks.map((block) => ({
      ...block,
      next: exits(block).length && entries.has(block.next) ? block.next : null,
      no: asks(block) && entries.has(block.no) ? block.no : null,
    }));
  }

  function fill(blocks, area, command) {
    const outside = blocks.filter((block) => !holds(area, block));
    if (outside.length + size(area) > limits.blocks) throw new Refusal("too-many", limits.blocks);
    const filled = blocks.map((block) =>
      holds(area, block) ? { ...block, command, count: kinds[command].counted ? block.count : 1 } : block,
    );
    const taken = new Set(blocks.map((block) => block.id));
    let id = 1;
    for (let column = area.left; column <= area.right; column++) {
      for (let row = area.top; row <= area.bottom; row++) {
        if (blockAt(blocks, { column, row })) continue;
        while (taken.has(id)) id++;
        filled.push({ id: id++, command, column, row, count: 1, next: null, no: null });
      }
    }
    return tidy(filled);
  }

  function move(blocks, area, across, down) {
    const staying = blocks.filter((block) => !holds(area, block));
    return blocks.map((block) => {
      if (!holds(area, block)) return block;
      const moved = { ...block, column: block.column + across, row: block.row + down };
      if (!onGrid(span(moved))) throw new Refusal("edge");
      if (blockAt(staying, moved)) throw new Refusal("occupied");
      return moved;
    });
  }

  function number(blocks, ids, count) {
    if (!Number.isInteger(count) || count < 1 || count > limits.count) {
      throw new Refusal("bad-number", limits.count);
    }
    return blocks.map((block) => (ids.includes(block.id) ? { ...block, count } : block));
  }

  /** The unbroken column from `source` down to `target`, if that is what a link between them means. */
  function column(blocks, source, target) {
    if (asks(source) || source.column !== target.column || target.row < source.row + 2) return null;
    const run = [source];
    for (let row = source.row + 1; row < target.row; row++) {
      const block = blockAt(blocks, { column: source.column, row });
      if (!block || !enters(block) || !exits(block).length) return null;
      run.push(block);
    }
    // The end of one branch has to jump over the other branch, if that starts just under it.
    const branch = (block) => asks(block) && block.row < source.row && [block.next, block.no].includes(run[1].id);
    return source.next !== run[1].id && blocks.some(branch) ? null : [...run, target];
  }

  /** Links an exit to `target`, or erases its link if there is none. */
  function link(blocks, { id, exit }, target) {
    const byId = new Map(blocks.map((block) => [block.id, block]));
    const run = target && column(blocks, byId.get(id), target);
    if (!run) {
      return blocks.map((block) => (block.id === id ? { ...block, [field(exit)]: target?.id ?? null } : block));
    }
    return blocks.map((block) => {
      const place = run.indexOf(block);
      if (place < 0 || block === target || asks(block)) return block;
      // A loop's way back, or a way into another column, was drawn on purpose.
      const old = byId.get(block.next);
      const kept = place > 0 && old && (old.row < block.row || old.column !== block.column);
      return kept ? block : { ...block, next: run[place + 1].id };
    });
  }

  /** Links each block that leads nowhere to the next one down its column. Yes and No are the pupil's. */
  function chain(blocks) {
    const downwards = [...blocks].sort((one, other) => one.row - other.row);
    const branches = new Set(blocks.filter(asks).flatMap((block) => [block.next, block.no]));
    return blocks.map((block) => {
      if (block.next !== null || !exits(block).includes("next")) return block;
      const below = downwards.find(({ column, row }) => column === block.column && row > block.row);
      return below && enters(below) && !branches.has(below.id) ? { ...block, next: below.id } : block;
    });
  }

  const remove = (blocks, area) => tidy(blocks.filter((block) => !holds(area, block)));

  return { exits, enters, onGrid, fill, move, number, link, chain, remove };
}
