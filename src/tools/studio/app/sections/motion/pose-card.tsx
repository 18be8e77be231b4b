import { useState } from 'preact/hooks';
import { parseVpd, vpdPosture } from 'statepet/mmd';
import type { Posture } from 'statepet/motion';
import { DropZone } from './controls';

const SAMPLE = `Vocaloid Pose Data file

statepet.osm;
2;

Bone0{左腕
  0,0,0;
  0,0,0.35,0.93675;
}
Bone1{頭
  0,0,0;
  0,0,0.1,0.994987;
}
Morph0{ウィンク
  1;
}
Morph1{照れ
  1;
}
`;

export function PoseCard({ onPose }: { onPose(pose: Partial<Posture> | null): void }) {
  const [status, setStatus] = useState('');

  async function load(file: File) {
    try {
      const vpd = parseVpd(await file.arrayBuffer());
      onPose(vpdPosture(vpd));
      setStatus(`${file.name}: ${vpd.bones.length} bones, ${vpd.morphs.length} morphs`);
    } catch (error) {
      setStatus((error as Error).message);
    }
  }

  function clear() {
    onPose(null);
    setStatus('');
  }

  return (
    <section class="card stack" aria-labelledby="motion-pose">
      <h2 id="motion-pose">MMD pose</h2>
      <DropZone accept=".vpd" onFile={load}>
        Drop a .vpd file here, or choose one. It is mixed into the motion.
      </DropZone>
      <div class="row">
        <button type="button" class="button" onClick={() => load(new File([SAMPLE], 'wink.vpd'))}>
          Try a sample
        </button>
        <button type="button" class="button" onClick={clear}>
          Clear
        </button>
      </div>
      <span class="hint" role="status">
        {status}
      </span>
    </section>
  );
}
