import { Exposure, READING_MS } from '../../core/exposure.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';

type Prompt = Pick<GameSnapshot, 'view' | 'moveNumber'>;

/** The prompts that a person in plain lines has been given since their last line. Others' moves can replace one as they type. */
export class ShownPrompts {
  private exposure = new Exposure<Prompt>();

  /** Notes a prompt that is written, or that still stands after others have moved. */
  show({ view, moveNumber }: GameSnapshot): void {
    this.exposure.show({ view, moveNumber }, performance.now());
  }

  /** The prompt that a line answers: the last that there has been time to read, or else the first. The line ends them all. */
  take(): Prompt | undefined {
    const [prompt] = this.exposure.from(performance.now() - READING_MS);
    this.exposure = new Exposure();
    return prompt;
  }
}
