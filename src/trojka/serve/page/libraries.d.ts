// The types of what the pages use from their libraries.
import "codemirror";
import "codemirror/addon/edit/matchbrackets";

declare global {
  const katex: {
    render(tex: string, element: HTMLElement, options: {
      displayMode: boolean;
      macros: Record<string, string>;
      maxSize: number;
      strict: boolean;
    }): void;
  };
}
