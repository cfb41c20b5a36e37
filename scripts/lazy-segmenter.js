// Stands in for Intl.Segmenter in the bundle. Two of Ink's packages make one as they load, and the first one loads the
// locale's data, which is a twentieth of the program's start.
const { Segmenter } = Intl;

class LazySegmenter {
  constructor(...settings) {
    this.settings = settings;
  }

  segment(text) {
    this.segmenter ??= new Segmenter(...this.settings);
    return this.segmenter.segment(text);
  }
}

export { LazySegmenter as 'Intl.Segmenter' };
