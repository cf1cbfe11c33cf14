import type { Cell, Point, Shape } from "tessera-puzzles";
import {
  Box3,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  MeshStandardMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene as Stage,
  SphereGeometry,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { GridHandlers } from "../../ui/cell-grid";
import { same } from "../../ui/cells";
import type { Figure } from "../figures";
import { Body, clear, edgesOf, vectorOf } from "./bodies";
import type { Stance } from "./player";

// This file and bodies.ts bring three.js with them, and are loaded when a solid is first shown.

const EMPTY_COLOUR = new Color("#9aa0a8");
const DOT_RADIUS = 0.17;
const GHOST_SCALE = 2.4;
const FIELD_OF_VIEW = 30;
/** In this time a moving piece covers all but 1/e of its way. */
const EASING_MS = 130;
/** A pointer that moves further than this is turning the solid, not pressing it. */
const MOST_PRESS_PIXELS = 6;
const KEY_TURN = Math.PI / 12;
const KEY_TURNS: Record<string, [left: number, up: number] | undefined> = {
  ArrowLeft: [-KEY_TURN, 0],
  ArrowRight: [KEY_TURN, 0],
  ArrowUp: [0, -KEY_TURN],
  ArrowDown: [0, KEY_TURN],
};

/** An empty cell. */
interface Spot {
  cell: Cell;
  centre: Point;
}

/** Draws a solid whenever it has changed. The model is kept within a ball of radius 1. */
export class Scene {
  private readonly renderer: WebGLRenderer;
  private readonly stage = new Stage();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.1, 50);
  private readonly model = new Group();
  private readonly empties = new Group();
  private dots?: InstancedMesh;
  private spots: Spot[] = [];
  private figures: Figure[] = [];
  private bodies: Body[] = [];
  private stances: Stance[] = [];
  private focus = { middle: new Vector3(), radius: 1 };
  private readonly seen = { middle: new Vector3(), radius: 1 };
  private isDue = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    handlers: GridHandlers,
  ) {
    const { camera } = this;
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    const lamp = new DirectionalLight("#fff", 1.7);
    lamp.position.set(-1, 2, 1.6);
    camera.add(lamp, lamp.target);
    camera.position.set(0.5, 0.55, 0.85).setLength(1 / Math.sin((FIELD_OF_VIEW * Math.PI) / 360));
    this.stage.add(camera, this.model, new HemisphereLight("#fff", "#999", 1.9));

    const controls = new OrbitControls(camera, canvas);
    Object.assign(controls, { enablePan: false, minDistance: 1.5, maxDistance: 10 });
    controls.addEventListener("change", () => this.draw());
    canvas.onkeydown = (event) => {
      const turn = KEY_TURNS[event.key];
      if (!turn) return;
      event.preventDefault();
      controls.rotateLeft(turn[0]);
      controls.rotateUp(turn[1]);
    };
    const pressed = new Vector2();
    canvas.onpointerdown = ({ x, y }) => pressed.set(x, y);
    canvas.onclick = (event) => {
      const cell = pressed.distanceTo(event) <= MOST_PRESS_PIXELS && this.cellAt(event);
      if (cell) handlers.press?.(cell);
    };
    canvas.onpointermove = (event) => {
      if (event.pointerType === "mouse" && !event.buttons) handlers.point?.(this.cellAt(event));
    };
    canvas.onpointerleave = () => handlers.point?.(undefined);
    new ResizeObserver(() => this.resize()).observe(canvas);
  }

  build(board: Shape, spots: Spot[], figures: Figure[]): void {
    this.spots = spots;
    this.figures = figures;
    this.bodies = figures.map(({ shape, colour }) => new Body(shape, colour));
    const dot = new SphereGeometry(DOT_RADIUS, 16, 12);
    this.dots?.dispose();
    this.dots = new InstancedMesh(dot, new MeshStandardMaterial(), spots.length);
    clear(this.model);
    this.empties.clear();
    if (spots.length > 0) this.empties.add(this.dots, edgesOf(board, EMPTY_COLOUR));
    this.model.add(this.empties, ...this.bodies);
    this.showGhost([], "#000");
  }

  arrange(stances: Stance[], pace?: "at once"): void {
    this.stances = stances;
    this.empties.visible = stances.every(({ offset }) => offset.every((length) => length === 0));
    const centres = this.figures.flatMap(({ shape }, index) => {
      const { offset = [0, 0, 0], aside = false } = stances[index] ?? {};
      return aside ? [] : shape.centres.map((centre) => vectorOf(centre).add(vectorOf(offset)));
    });
    if (this.empties.visible) centres.push(...this.spots.map(({ centre }) => vectorOf(centre)));
    const middle = new Box3().setFromPoints(centres).getCenter(new Vector3());
    const reach = centres.reduce((most, centre) => Math.max(most, centre.distanceTo(middle)), 0);
    this.focus = { middle, radius: reach + 1 };
    if (pace) this.approach(1);
    this.draw();
  }

  showGhost(cells: Cell[], colour: string): void {
    this.spots.forEach(({ cell, centre }, index) => {
      const isGhost = cells.some((other) => same(other, cell));
      const scale = isGhost ? GHOST_SCALE : 1;
      this.dots?.setMatrixAt(
        index,
        new Matrix4().makeScale(scale, scale, scale).setPosition(vectorOf(centre)),
      );
      this.dots?.setColorAt(index, isGhost ? new Color(colour) : EMPTY_COLOUR);
    });
    for (const buffer of [this.dots?.instanceMatrix, this.dots?.instanceColor]) {
      if (buffer) buffer.needsUpdate = true;
    }
    this.draw();
  }

  /** The empty cell whose dot is nearest the pointer, or else a cell of the piece under it. */
  private cellAt({ offsetX, offsetY }: MouseEvent): Cell | undefined {
    const { canvas, model } = this;
    const caster = new Raycaster();
    const at = new Vector2(
      (2 * offsetX) / canvas.clientWidth - 1,
      1 - (2 * offsetY) / canvas.clientHeight,
    );
    caster.setFromCamera(at, this.camera);
    const meshes = this.bodies.filter(({ visible }) => visible).map(({ mesh }) => mesh);
    const [hit] = caster.intersectObjects(meshes);
    let best = {
      cell: this.figures[this.bodies.findIndex(({ mesh }) => mesh === hit?.object)]?.cells[0],
      miss: 2 * DOT_RADIUS * model.scale.x,
    };
    for (const { cell, centre } of this.empties.visible ? this.spots : []) {
      const point = model.localToWorld(vectorOf(centre));
      const miss = caster.ray.distanceToPoint(point);
      const isInFront = point.distanceTo(caster.ray.origin) < (hit?.distance ?? Infinity);
      if (isInFront && miss < best.miss) best = { cell, miss };
    }
    return best.cell;
  }

  private resize(): void {
    const { camera, renderer } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    camera.aspect = width / height;
    camera.zoom = Math.min(1, camera.aspect);
    camera.updateProjectionMatrix();
    this.draw();
  }

  /** Moves everything this share of its way, and returns how far the furthest has yet to go. */
  private approach(share: number): number {
    const { seen, focus, model } = this;
    seen.middle.lerp(focus.middle, share);
    seen.radius += share * (focus.radius - seen.radius);
    model.scale.setScalar(1 / seen.radius);
    model.position.copy(seen.middle).divideScalar(-seen.radius);
    return this.bodies.reduce((furthest, body, index) => {
      const { offset = [0, 0, 0], aside = false } = this.stances[index] ?? {};
      const [place, opacity] = [vectorOf(offset), aside ? 0 : 1];
      body.position.lerp(place, share);
      body.opacity += share * (opacity - body.opacity);
      return Math.max(furthest, body.position.distanceTo(place), Math.abs(opacity - body.opacity));
    }, 0);
  }

  private draw(since = performance.now()): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      const now = performance.now();
      const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const isMoving = this.approach(isCalm ? 1 : 1 - Math.exp((since - now) / EASING_MS)) > 0.002;
      if (!isMoving) this.approach(1);
      this.renderer.render(this.stage, this.camera);
      this.isDue = false;
      if (isMoving) this.draw(now);
    });
  }
}
