import { zipSync } from 'fflate';
import { useState } from 'preact/hooks';
import { POSES, type Pose, VARIANTS } from 'statepet';
import { toPhysics3 } from 'statepet/live2d';
import { FACES } from '../model/document';
import { referTo } from '../model/trial';
import type { Section, SectionProps } from '../section';
import { Snippet } from '../snippet/snippet';
import { ColorField } from '../ui/color-field';
import { Button, Card, Check, Select, Slider } from '../ui/controls';
import { download } from '../ui/download';
import { Still } from '../ui/still';
import { useWork } from './export/use-work';

const ENDINGS = { gif: 'gif', apng: 'png', webp: 'webp', svg: 'svg', png: 'png' };
type Format = keyof typeof ENDINGS;

/** The encoders and their wasm are large, so they load at the first export. */
const loadExporter = () => import('../../../export/export');

function Export({ studio, doc }: SectionProps) {
  const { character } = doc;
  const look = { face: FACES[doc.look.face], expression: doc.look.expression };
  const stem = doc.file.name.replace(/^.*\/|\.json$/gi, '');
  const variants = [...(character.poses ?? []), ...Object.values(VARIANTS)];
  const names = [...new Set([...(character.poses ?? []).map(({ name }) => name), ...POSES, ...Object.keys(VARIANTS)])];
  const [chosen, setChosen] = useState('thinking');
  const pose = names.includes(chosen) ? chosen : 'idle';
  const [format, setFormat] = useState<Format>('gif');
  const [size, setSize] = useState(256);
  const [background, setBackground] = useState<string>();
  const { progress, run, stop } = useWork(studio);
  const isBusy = progress !== null;

  const exportPicture = () =>
    run(`${stem}-${pose}.${ENDINGS[format]}`, async (work) =>
      (await loadExporter()).exportPose(character, { pose, format, size, background, ...look, ...work }),
    );
  const exportCodexPet = () =>
    run(`${stem}-codex.zip`, async (work) => {
      const { exportCodex } = await loadExporter();
      return zipSync(Object.fromEntries(await exportCodex(character, { ...look, ...work })));
    });
  const exportLottiePet = () =>
    run(`${stem}.lottie`, async (work) =>
      (await loadExporter()).exportLottie(character, { format: 'lottie', ...look, ...work }),
    );
  const exportPhysics = () =>
    studio.notices.attempt(() => {
      if (!character.swings?.length)
        throw new Error('Nothing swings yet, so there is no physics. Use the Swing editor.');
      download(`${stem}.physics3.json`, `${JSON.stringify(toPhysics3(character.swings), null, '\t')}\n`);
    });

  const working = isBusy && (
    <div class="row working">
      <progress aria-label="Export" value={progress} />
      <Button onClick={stop}>Stop the export</Button>
    </div>
  );
  const shown = variants.find(({ name }) => name === pose);
  return (
    <>
      <Card
        title="Code"
        hint="A whole program, with the look and the motion that you chose. Run npm install statepet, and paste it."
      >
        <Snippet studio={studio} doc={doc} />
      </Card>
      <div class="columns">
        <Card title="A picture" hint="For a README or a chat.">
          <div class="export-preview" style={{ background }}>
            <Still doc={doc} pose={shown ? referTo(shown) : (pose as Pose)} />
          </div>
          <Select label="Pose" value={pose} options={names} onChange={setChosen} />
          <Select label="Format" value={format} options={Object.keys(ENDINGS) as Format[]} onChange={setFormat} />
          <Slider label="Pixels" value={size} range={[32, 512, 16]} onChange={setSize} />
          <div class="row">
            <Check checked={!!background} onChange={(on) => setBackground(on ? '#ffffff' : undefined)}>
              Solid background
            </Check>
            {background && <ColorField label="Background colour" value={background} onChange={setBackground} />}
          </div>
          <Button primary disabled={isBusy} onClick={exportPicture}>
            Download the picture
          </Button>
        </Card>
        <Card title="Files">
          <Button onClick={studio.download}>Download the character</Button>
          <p class="hint">
            Its rig, colours, swings and poses, for loadCharacter or the element's character attribute.
          </p>
          <Button disabled={isBusy} onClick={exportLottiePet}>
            Download a Lottie pet
          </Button>
          <p class="hint">Every status in one dotLottie file, for iOS, Android, Flutter and React Native.</p>
          <Button disabled={isBusy} onClick={exportCodexPet}>
            Download a Codex pet
          </Button>
          <p class="hint">A zip of pet.json and its sheet. Unpack it into a folder of its own in ~/.codex/pets.</p>
          <Button onClick={exportPhysics}>Download physics3.json</Button>
          <p class="hint">The swings' pendulums, for Live2D. VMD files are in the Motion tab.</p>
        </Card>
      </div>
      {working}
    </>
  );
}

export const exportSection: Section = { id: 'export', title: 'Export', staysOpen: true, Component: Export };
