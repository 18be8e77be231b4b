// The other players' scenes, each set up as its makers' guide has it.
const load = (src) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );

const cache = new Map();
const once = (key, make) => cache.get(key) ?? cache.set(key, make()).get(key);
const lottieText = () => once('lottie', () => fetch('/assets/lottie').then((response) => response.text()));

function addCanvas(cell) {
  const canvas = cell.appendChild(document.createElement('canvas'));
  canvas.width = canvas.height = 96 * devicePixelRatio;
  Object.assign(canvas.style, { width: '96px', height: '96px' });
  return canvas;
}

export function blank() {}

export async function rive(cell, { machine }) {
  const [buffer] = await once('rive', async () => {
    await load('/lib/@rive-app/canvas-lite/rive.js');
    const { RuntimeLoader } = window.rive;
    RuntimeLoader.setWasmUrl('/lib/@rive-app/canvas-lite/rive.wasm');
    RuntimeLoader.setWasmFallbackUrl(null);
    return Promise.all([
      fetch('/assets/riv').then((response) => response.arrayBuffer()),
      RuntimeLoader.awaitInstance(),
    ]);
  });
  const options = {
    buffer,
    canvas: addCanvas(cell),
    stateMachines: machine,
    autoplay: true,
    enableRiveAssetCDN: false,
  };
  await new Promise((onAdvance, onLoadError) => new window.rive.Rive({ ...options, onAdvance, onLoadError }));
}

const lottieWeb = (build, renderer) => async (container) => {
  const [text] = await Promise.all([
    lottieText(),
    once(build, () => load(`/lib/lottie-web/build/player/${build}.min.js`)),
  ]);
  const animation = window.lottie.loadAnimation({
    container,
    renderer,
    animationData: JSON.parse(text),
    loop: true,
    autoplay: true,
  });
  await new Promise((drawn) => animation.addEventListener('drawnFrame', drawn));
};
export const lottieSvg = lottieWeb('lottie_light', 'svg');
export const lottieCanvas = lottieWeb('lottie_light_canvas', 'canvas');

export async function dotLottie(cell) {
  const folder = '/lib/@lottiefiles/dotlottie-web/dist';
  const [{ DotLottie }, data] = await Promise.all([import(`${folder}/index.js`), lottieText()]);
  DotLottie.setWasmUrl(`${folder}/dotlottie-player.wasm`);
  const player = new DotLottie({ canvas: addCanvas(cell), data, loop: true, autoplay: true });
  await new Promise((drawn, failed) => {
    player.addEventListener('loadError', failed);
    player.addEventListener('render', drawn);
  });
}
