import { moveStrays, relax } from "./layout/arrange";
import { cross } from "./layout/geometry";
import { rearranged, type Scene, segmentsOf } from "./scene";

function crossings(scene: Scene): number {
  const segments = segmentsOf(scene);
  return segments.flatMap(({ a, b }) => segments.filter((other) => cross(a, b, other.a, other.b))).length / 2;
}

/** The least change that clears a scene: a few labels move, or all of them if that is far clearer. */
export function unknotted(scene: Scene): Scene {
  const mended = rearranged(scene, moveStrays);
  const gentle = crossings(mended) < crossings(scene) ? mended : scene;
  const [left, tolerated] = [crossings(gentle), scene.graph.edges.length / 5];
  if (left <= tolerated) return gentle;
  const relaxed = rearranged(gentle, relax);
  return left > 1.15 * crossings(relaxed) + tolerated ? relaxed : gentle;
}
