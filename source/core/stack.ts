interface Link<Item> {
  readonly item: Item;
  readonly below: Stack<Item>;
}

/** A stack as a persistent linked list: `push` and `pop` return another stack, and this one never changes. */
export class Stack<Item> {
  private readonly size: number;

  private constructor(private readonly link: Link<Item> | null) {
    this.size = link === null ? 0 : link.below.size + 1;
  }

  /** A stack of the items, the first at the bottom. */
  static of<Item>(items: readonly Item[]): Stack<Item> {
    return items.reduce((stack: Stack<Item>, item) => stack.push(item), new Stack<Item>(null));
  }

  /** The stack with one more item on top. */
  push(item: Item): Stack<Item> {
    return new Stack({ item, below: this });
  }

  /** The stack without its top item. It must not be empty. */
  pop(): Stack<Item> {
    return this.top().below;
  }

  /** The top item. The stack must not be empty. */
  peek(): Item {
    return this.top().item;
  }

  /** Whether it holds nothing. */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** How many items it holds. */
  getSize(): number {
    return this.size;
  }

  /** The stack with only its bottom item left. */
  bottom(): Stack<Item> {
    let stack: Stack<Item> = this;
    while (stack.size > 1) stack = stack.pop();
    return stack;
  }

  /** The items, bottom first. */
  toArray(): Item[] {
    const items: Item[] = [];
    for (let link = this.link; link !== null; link = link.below.link) items.push(link.item);
    return items.reverse();
  }

  /** The stack as saves hold it. */
  toJSON(): Item[] {
    return this.toArray();
  }

  private top(): Link<Item> {
    if (this.link === null) throw new RangeError('The stack is empty');
    return this.link;
  }
}
