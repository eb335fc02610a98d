// readTable beside Papa Parse, and how its time and memory grow with the file.
import Papa from "papaparse";
import { loadWithMemory, time } from "../measure.mjs";

const TREES = ["ash", "birch", "cedar", "red oak"];

/** Ten columns: seven of decimals, a count, a label and a yes or no. */
function cleanRow(row, random) {
  const decimals = Array.from({ length: 7 }, () =>
    (2000 * random() - 500).toFixed(2),
  );
  return [...decimals, row % 977, TREES[row % 4], row % 3 ? "yes" : "no"].join(
    ",",
  );
}

/** As a German spreadsheet saves it, with IDs, dates and gaps. Papa Parse would leave most of these cells as text. */
function messyRow(row, random) {
  const amount = () =>
    `${1 + Math.floor(9 * random())}.${(100 + 899 * random()).toFixed(1).replace(".", ",")}`;
  const amounts = Array.from({ length: 5 }, () =>
    random() < 0.02 ? "n/a" : amount(),
  );
  const [id, date] = [
    `K${(row * 7919) % 1_000_003}`,
    `${1 + (row % 28)}.${1 + (row % 12)}.2024`,
  ];
  return [
    id,
    date,
    ...amounts,
    `${amount()} €`,
    `"${TREES[row % 4]}"`,
    row % 3 ? " Ja" : "nein",
  ].join(";");
}

function file(style, rows) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const lines = Array.from({ length: rows }, (_, row) =>
    (style === "clean" ? cleanRow : messyRow)(row, random),
  );
  const names = [..."abcdefghij"];
  return style === "clean"
    ? [names.join(","), ...lines].join("\n")
    : ["Bericht", names.join(";"), ...lines].join("\r\n");
}

export default async function ({ report, only }) {
  for (const style of ["clean", "messy"]) {
    for (const rows of [10_000, 100_000, 1_000_000]) {
      const name = `readTable, ${style}, ${rows.toLocaleString("en")} rows × 10`;
      if (only && !name.includes(only)) continue;
      const text = file(style, rows);
      const freshCopy = `/surprisal.mjs?${performance.now()}`;
      const { load } = await import(freshCopy);
      const { readTable, megabytes } = await loadWithMemory(load);
      const before = megabytes();
      const table = readTable(text);
      if (
        table.rows !== rows ||
        table.columns.some(
          ({ kind }) => !["number", "date", "text"].includes(kind),
        )
      ) {
        throw new Error(
          `${name} was misread: ${JSON.stringify(table.columns)}`,
        );
      }
      const memory = megabytes() - before;
      const runs = rows < 1_000_000 ? {} : { warmUps: 0, runs: 3 };
      const row = { work: name, ours: await time(() => readTable(text), runs) };
      if (style === "clean") {
        row.peer = await time(
          () => Papa.parse(text, { header: true, dynamicTyping: true }),
          runs,
        );
        Object.assign(row, {
          peerName: "Papa Parse",
          target: rows === 100_000 ? 2 : undefined,
        });
      }
      report(row);
      report({
        work: `${name}: peak wasm memory, for ${(text.length / 1e6).toFixed(1)} MB`,
        ours: memory,
        unit: "MB",
      });
    }
  }
}
