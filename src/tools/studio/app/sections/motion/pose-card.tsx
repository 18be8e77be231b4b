import type { Studio } from '../../model/studio';
import { openFiles } from '../../open/open-files';
import { setPosture } from '../../open/open-vpd';
import { Button, Card } from '../../ui/controls';
import { DropZone } from '../../ui/file-inputs';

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

export function PoseCard({ studio, hasPose }: { studio: Studio; hasPose: boolean }) {
  const open = (files: File[] | Promise<File[]>) => openFiles(studio, files);
  return (
    <Card title="MMD pose">
      <DropZone accept=".vpd" onFiles={open}>
        Drop a .vpd file here, or choose one. It is mixed into the motion.
      </DropZone>
      <div class="row">
        <Button onClick={() => open([new File([SAMPLE], 'wink.vpd')])}>Try a sample</Button>
        <Button disabled={!hasPose} onClick={() => setPosture(studio, null)}>
          Clear the pose
        </Button>
      </div>
    </Card>
  );
}
