// Preloaded into the built program by `fixDate`. It adds DATE_SHIFT_MS to the current time.
const SystemDate = Date;

globalThis.Date = class extends SystemDate {
  static now() {
    return SystemDate.now() + Number(process.env.DATE_SHIFT_MS);
  }

  constructor(...args) {
    super(...(args.length > 0 ? args : [Date.now()]));
  }
};
