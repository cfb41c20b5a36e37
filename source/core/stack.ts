interface Link<Item> {
  readonly item: Item;
  readonly below: Stack<Item>;
}

/** An immutable stack, implemented as a persistent linked list: `push` and `pop` each return a new stack. */
export class Stack<Item> {
  private readonly size: number;

  private constructor(private readonly link: Link<Item> | null) {
    this.size = link === null ? 0 : link.below.size + 1;
  }

  /** Creates a stack from a list, with the list's first item at the bottom. */
  static of<Item>(items: readonly Item[]): Stack<Item> {
    return items.reduce((stack: Stack<Item>, item) => stack.push(item), new Stack<Item>(null));
  }

  /** Returns a new stack with an item added on top. */
  push(item: Item): Stack<Item> {
    return new Stack({ item, below: this });
  }

  /** Returns a new stack without the top item. Throws if the stack is empty. */
  pop(): Stack<Item> {
    return this.top().below;
  }

  /** Returns the top item. Throws if the stack is empty. */
  peek(): Item {
    return this.top().item;
  }

  /** Returns whether the stack has no items. */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Returns the number of items on the stack. */
  getSize(): number {
    return this.size;
  }

  /** Returns a stack that holds only this stack's bottom item. */
  bottom(): Stack<Item> {
    let stack: Stack<Item> = this;
    while (stack.size > 1) stack = stack.pop();
    return stack;
  }

  /** Returns the stack's items as an array, from bottom to top. */
  toArray(): Item[] {
    const items: Item[] = [];
    for (let link = this.link; link !== null; link = link.below.link) items.push(link.item);
    return items.reverse();
  }

  /** Serialises the stack for a saved game, as an array from bottom to top. */
  toJSON(): Item[] {
    return this.toArray();
  }

  private top(): Link<Item> {
    if (this.link === null) throw new RangeError('The stack is empty');
    return this.link;
  }
}
