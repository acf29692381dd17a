import {
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
  type Box3,
} from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

/** What each key multiplies the camera's distance by. */
const ZOOM_KEYS: Partial<Record<string, number>> = { '+': 0.8, '=': 0.8, '-': 1.25 };

/** A lit scene to orbit. It draws only when asked, so it costs nothing at rest. */
export class Viewer {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(30);
  readonly controls: OrbitControls;
  readonly sun = new DirectionalLight('#fff3e0', 2.1);
  readonly sky = new HemisphereLight('#dfe9ff', '#4a4038', 1.3);
  /** Whether the processor stands in for a graphics card, which makes a frame a hundred times slower. */
  readonly isEmulated: boolean;
  readonly #renderer: WebGLRenderer;
  readonly #resizing: ResizeObserver;
  /** What has to stay between the near and far planes. */
  readonly #subject = new Sphere();
  /** The box to keep in view through resizes, until the user takes over. */
  #framed: Box3 | undefined;
  #request = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    const device = context.getExtension('WEBGL_debug_renderer_info');
    this.isEmulated = /swiftshader|llvmpipe|basic render/i.test(
      device && context.getParameter(device.UNMASKED_RENDERER_WEBGL),
    );
    this.#renderer.shadowMap.enabled = true;
    this.sun.position.set(-0.45, 1, 0.7);
    this.scene.add(this.sun, this.sun.target, this.sky);

    this.camera.position.set(0.62, 0.42, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener('change', () => this.redraw());
    canvas.addEventListener('webglcontextrestored', () => this.redraw());
    canvas.addEventListener('keydown', (event) => this.#zoomByKey(event));
    this.controls.addEventListener('start', () => this.unframe());
    this.#resizing = new ResizeObserver(() => {
      this.#fitCanvas();
      if (this.#framed) this.frame(this.#framed);
      this.#draw();
    });
    this.#resizing.observe(canvas);
    this.#fitCanvas();
  }

  /** Call it after changing the scene. Many calls make one frame. */
  redraw(): void {
    this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  /** Shows the whole of a box, from where the camera now looks or from the direction given. */
  frame(box: Box3, from = this.camera.position.clone().sub(this.controls.target)): void {
    const { camera, controls } = this;
    this.#framed = box;
    box.getBoundingSphere(this.#subject);
    controls.target.copy(this.#subject.center);
    camera.position.copy(controls.target).add(from);
    camera.lookAt(controls.target);
    const slope = Math.tan(MathUtils.degToRad(camera.fov / 2)) * 0.97;
    const toCamera = camera.quaternion.clone().invert();
    const distances = Array.from({ length: 8 }, (_, corner) => {
      const [x, y, z] = [1, 2, 4].map((axis) => (corner & axis ? box.max : box.min));
      const seen = new Vector3(x!.x, y!.y, z!.z).sub(controls.target).applyQuaternion(toCamera);
      return seen.z + Math.max(Math.abs(seen.x) / camera.aspect, Math.abs(seen.y)) / slope;
    });
    const distance = Math.max(...distances);
    camera.position.copy(controls.target).addScaledVector(from.clone().normalize(), distance);
    controls.maxDistance = distance * 4;
    controls.update();
    this.redraw();
  }

  /** Stops keeping the framed box in view, for when something else moves the camera. */
  unframe(): void {
    this.#framed = undefined;
  }

  dispose(): void {
    cancelAnimationFrame(this.#request);
    this.#resizing.disconnect();
    this.controls.dispose();
    this.#renderer.dispose();
    // A page gets only a few contexts, and they are otherwise freed late.
    this.#renderer.forceContextLoss();
  }

  #zoomByKey(event: KeyboardEvent): void {
    const scale = ZOOM_KEYS[event.key];
    if (!scale || event.ctrlKey || event.metaKey || !this.controls.enableZoom) return;
    event.preventDefault();
    this.unframe();
    this.controls.dollyIn(scale);
  }

  #fitCanvas(): void {
    const { clientWidth, clientHeight, width, height } = this.#renderer.domElement;
    const [across, down] = [clientWidth, clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (across !== width || down !== height) this.#renderer.setSize(across!, down!, false);
    this.camera.aspect = across! / down!;
  }

  #draw(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#fitCanvas();
    const { camera } = this;
    camera.near = Math.max(0.05, this.controls.getDistance() / 50);
    camera.far = camera.near + camera.position.distanceTo(this.#subject.center) + this.#subject.radius * 4;
    camera.updateProjectionMatrix();
    this.#renderer.render(this.scene, camera);
  }
}
