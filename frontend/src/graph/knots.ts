import { cross } from "./layout/geometry";
import { afresh, type Scene, segmentsOf, withStraysMoved } from "./scene";

function crossings(scene: Scene): number {
  const segments = segmentsOf(scene);
  return segments.flatMap(({ a, b }) => segments.filter((other) => cross(a, b, other.a, other.b))).length / 2;
}

/** The least change that clears a scene: a few labels move, or all if a fresh layout is far clearer. */
export function unknotted(scene: Scene): Scene {
  const mended = withStraysMoved(scene);
  const gentle = crossings(mended) < crossings(scene) ? mended : scene;
  const [left, tolerated] = [crossings(gentle), scene.graph.edges.length / 4];
  if (left <= tolerated) return gentle;
  const { labels } = afresh(scene);
  // Still the same edition, so that the labels glide to their new places.
  const fresh = { ...scene, labels };
  return left > 1.5 * crossings(fresh) + tolerated ? fresh : gentle;
}
