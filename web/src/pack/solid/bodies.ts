import type { Point, Shape } from "tessera-puzzles";
import {
  BufferGeometry,
  CylinderGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshStandardMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
  type ColorRepresentation,
  type Object3D,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";

export const UP = new Vector3(0, 1, 0);
const BALL_RADIUS = 0.49;
const ROD_RADIUS = 0.22;

/** Layers go up and rows come towards the eye, which keeps a piece's hand. */
export function vectorOf([x, y, z]: Point): Vector3 {
  return new Vector3(x, z, y);
}

function polyhedronOf({ faces }: Shape): BufferGeometry {
  // Exchanging two axes turns each face over, so its corners are taken backwards.
  const corners = faces.flatMap((face) =>
    face.slice(2).flatMap((corner, index) => [face[0], corner, face[index + 1]] as Point[]),
  );
  const geometry = new BufferGeometry().setFromPoints(corners.map(vectorOf));
  geometry.computeVertexNormals();
  return geometry;
}

function ballsOf({ centres, rods }: Shape): BufferGeometry {
  const balls = centres.map((centre) =>
    new SphereGeometry(BALL_RADIUS, 28, 18).translate(...vectorOf(centre).toArray()),
  );
  const joints = rods.map((ends) => {
    const [from, to] = ends.map((end) => vectorOf(centres[end] as Point)) as [Vector3, Vector3];
    return new CylinderGeometry(ROD_RADIUS, ROD_RADIUS, 1, 14, 1, true)
      .applyQuaternion(new Quaternion().setFromUnitVectors(UP, to.clone().sub(from)))
      .translate(...from.lerp(to, 0.5).toArray());
  });
  return mergeGeometries([...balls, ...joints]);
}

export function edgesOf({ edges }: Shape, color: ColorRepresentation) {
  const geometry = new BufferGeometry().setFromPoints(edges.flat().map(vectorOf));
  return new LineSegments(geometry, new LineBasicMaterial({ color, transparent: true }));
}

/** A piece, which can fade. */
export class Body extends Group {
  readonly mesh;
  private readonly edges;

  constructor(shape: Shape, color: string) {
    super();
    const geometry = shape.faces.length > 0 ? polyhedronOf(shape) : ballsOf(shape);
    // The faces stand back a little, so that the edges on them show whole.
    const offset = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 };
    this.mesh = new Mesh(
      geometry,
      new MeshStandardMaterial({ color, roughness: 0.55, transparent: true, ...offset }),
    );
    this.edges = edgesOf(shape, "#1a1a1a");
    this.edges.renderOrder = 1;
    this.add(this.mesh, this.edges);
  }

  get opacity(): number {
    return this.mesh.material.opacity;
  }

  set opacity(opacity: number) {
    this.mesh.material.opacity = this.edges.material.opacity = opacity;
    this.visible = opacity > 0.02;
  }
}

/** Empties a group, and frees what its members hold on the graphics card. */
export function clear(group: Object3D): void {
  group.traverse((member) => {
    const { geometry, material } = member as Partial<Mesh<BufferGeometry, MeshStandardMaterial>>;
    geometry?.dispose();
    material?.dispose();
  });
  group.clear();
}
