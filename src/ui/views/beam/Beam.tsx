// The beam view: the search's two settings, its tree, its hypotheses, and questions about it.

import type { ReactNode } from 'react';
import { type BeamNode, MAX_BEAM, MAX_LENGTH_PENALTY } from '../../../decoding/trace.ts';
import type { Run } from '../../state/engine.ts';
import { go, usePage } from '../../state/page.tsx';
import { NEW_SEARCH } from '../../state/url.ts';
import { BeamTree } from './BeamTree.tsx';
import { Hypotheses } from './Hypotheses.tsx';
import { NextTokens } from './NextTokens.tsx';
import { Question } from './Question.tsx';
import { WhyNot } from './WhyNot.tsx';

export function Beam({ nodes, run }: { nodes: BeamNode[]; run: Run | undefined }): ReactNode {
  const { beam, penalty, node, prefix, why } = usePage().state;
  const picked = node === undefined ? undefined : run?.summary.nodes[node];
  return (
    <>
      <div className="controls">
        <label className="slider">
          <span>Width {beam}</span>
          <input
            type="range"
            min={1}
            max={MAX_BEAM}
            value={beam}
            onChange={({ target }) => go({ ...NEW_SEARCH, beam: target.valueAsNumber })}
          />
        </label>
        <label className="slider">
          <span>Length penalty {penalty}</span>
          <input
            type="range"
            min={0}
            max={MAX_LENGTH_PENALTY}
            step={0.25}
            value={penalty}
            onChange={({ target }) => go({ ...NEW_SEARCH, penalty: target.valueAsNumber })}
          />
        </label>
      </div>
      <BeamTree nodes={nodes} end={run?.shown.node} />
      {run && picked && <NextTokens run={run} node={picked} />}
      {run && <Hypotheses run={run} />}
      <Question
        label="Start the text yourself"
        hint="Type an opening, beginning with the name, and the model goes on from it."
        action="Decode on"
        value={prefix}
        onAsk={(text) => go({ ...NEW_SEARCH, passage: (run?.request.passage ?? 0) + 1, prefix: text, force: [] })}
      />
      <Question
        label="Why not this?"
        hint="Type a whole text, to see its score and where it would have left the beam."
        action="Explain"
        value={why}
        onAsk={(text) => go({ why: text })}
      />
      {run && why && <WhyNot run={run} text={why} />}
    </>
  );
}
