import { load } from "surprisal";

async function showSlope(): Promise<void> {
  const { fit } = await load();
  const best = fit({ model: "linear", data: "ames", x: ["area"], y: "price" });
  document.querySelector("output")?.append(`Each square foot adds ${best.parameters[1]} thousand dollars.`);
}

void showSlope();
