// What only files need: the readers of binary recordings, and a game's row in the table of many.
import type { Files } from '@igroteka/puzzle-kit/ui/open/exchange';
import { formatNumber, formatSeconds } from '@igroteka/ui-kit/language/format';
import { recogniseBinary } from '../../formats/binary/recognise.ts';
import { isRawvf, parseRawvf } from '../../formats/rawvf.ts';
import type { MineTypes } from '../../rules/game.ts';
import { scoreRecording } from '../../state/scorecard.ts';
import { worded } from '../../text/faults.ts';
import { text } from '../../text/index.ts';
import { reviewText } from '../../text/review.ts';
import type { App } from '../app.ts';

export const filesOf = (app: App): Files<MineTypes> => ({
  readBinary(bytes, content) {
    const read = recogniseBinary(bytes);
    // Converters copy a player's name into RAWVF byte for byte, control characters included.
    return worded(!read.ok && isRawvf(content) ? parseRawvf(content) : read);
  },
  columns: [
    { label: () => text.value.time, format: formatSeconds },
    { label: () => '3BV', format: String },
    { label: () => text.value.speed, format: (speed) => formatNumber(speed, 2) },
    {
      label: () => text.value.efficiency,
      short: () => reviewText.value.short.efficiency,
      format: (percent) => `${Math.round(percent)}%`,
    },
    {
      label: () => reviewText.value.accuracy,
      short: () => reviewText.value.short.accuracy,
      format: (share) => `${Math.floor(share * 100)}%`,
    },
  ],
  async measure(log, signal) {
    const { width, height, mines } = log.deal;
    const {
      phase, ms, bbbv, speed, efficiency, accuracy,
    } = await scoreRecording(app, log, signal);
    return {
      caption: () => `${reviewText.value.outcomes[phase]} · ${width}×${height}/${mines}`,
      figures: [ms, bbbv, speed, efficiency, accuracy],
    };
  },
});
