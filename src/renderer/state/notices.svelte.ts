const SHOWN_MILLISECONDS = 6000;

export interface Notice {
  text: string;
  isFailure: boolean;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Single lines at the foot of the window. News fades; a failure stays until it is dismissed. */
export class Notices {
  shown = $state.raw<Notice[]>([]);

  tell(text: string): void {
    const notice = this.#show({ text, isFailure: false });
    setTimeout(() => this.dismiss(notice), SHOWN_MILLISECONDS);
  }

  fail(error: unknown): void {
    this.#show({ text: messageOf(error), isFailure: true });
  }

  /** Runs an action, and shows its failure in place of throwing it. */
  async attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await action();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }

  /** Takes away a failure that has passed. */
  withdraw(text: string): void {
    this.shown = this.shown.filter((notice) => notice.text !== text);
  }

  #show(notice: Notice): Notice {
    this.shown = [...this.shown.filter(({ text }) => text !== notice.text), notice];
    return notice;
  }
}
