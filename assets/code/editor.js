// CodeMirror, set up for Python, behind the few calls that the page needs.
import {
  defaultKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  HighlightStyle,
  syntaxHighlighting,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { ChangeSet, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.number, tags.string], class: "number" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "defined" },
]);

const light = StateEffect.define();
const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, change) {
    const effect = change.effects.find((each) => each.is(light));
    if (!effect) return change.docChanged ? Decoration.none : lit;
    return Decoration.set(
      effect.value < 0 ? [] : Decoration.line({ class: "lit" }).range(effect.value),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

// After Esc, Tab leaves the editor. CodeMirror's own way forgets the Esc after two seconds.
const escapeThenTab = EditorView.domEventObservers({
  keydown(event, view) {
    if (!["Tab", "Shift"].includes(event.key)) view.setTabFocusMode(event.key === "Escape");
  },
  pointerdown: (_, view) => view.setTabFocusMode(false),
  focus: (_, view) => view.setTabFocusMode(false),
});

// The changes that turn tabs, and spaces of other kinds, into plain spaces.
function plainSpaces(doc) {
  const changes = [];
  for (let number = 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    let added = 0;
    for (const { 0: found, index } of line.text.matchAll(/(?! )[\t\p{Space_Separator}]/gu)) {
      const width = found === "\t" ? 4 - ((index + added) % 4) : 1;
      added += width - 1;
      const from = line.from + index;
      changes.push({ from, to: from + 1, insert: " ".repeat(width) });
    }
  }
  return changes;
}

// `tell` is called with "change", "run" or "full".
export function makeEditor(parent, longest, tell, root = document) {
  function run() {
    tell("run");
    return true;
  }

  function tidied(change) {
    if (!change.docChanged) return change;
    const changes = ChangeSet.of(plainSpaces(change.newDoc), change.newDoc.length);
    if (changes.newLength > longest) {
      queueMicrotask(() => tell("full"));
      return [];
    }
    return changes.empty ? change : [change, { changes, sequential: true }];
  }

  const extensions = [
    lineNumbers(),
    history(),
    pythonLanguage,
    indentUnit.of("    "),
    highlightSpecialChars({ addSpecialChars: /\p{Default_Ignorable_Code_Point}/u }),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(colours),
    litLine,
    escapeThenTab,
    keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({
      "aria-labelledby": "editor-name",
      "aria-describedby": "editor-keys",
      tabindex: "0",
    }),
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorState.transactionFilter.of(tidied),
    EditorView.updateListener.of(
      (update) => update.docChanged && queueMicrotask(() => tell("change")),
    ),
  ];
  const view = new EditorView({ parent, root });
  const lineAt = (number) =>
    view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));

  // Within the editor only: CodeMirror's own way would scroll the page too.
  function reveal(line) {
    const [block, box] = [view.lineBlockAt(line.from), view.scrollDOM];
    if (block.top < box.scrollTop || block.bottom > box.scrollTop + box.clientHeight - 20) {
      box.scrollTop = block.top - box.clientHeight / 2;
    }
  }

  // Each file's last state, by name, so that its undo history is there when it is opened again.
  const states = new Map();
  let openName;

  return {
    get text() {
      return view.state.doc.toString();
    },
    open(doc, name) {
      states.set(openName, view.state);
      openName = name;
      const kept = states.get(name);
      view.setState(kept?.doc.toString() === doc ? kept : EditorState.create({ doc, extensions }));
      view.dispatch(setDiagnostics(view.state, []), { effects: light.of(-1) });
      view.dispatch({ changes: plainSpaces(view.state.doc) });
    },
    close: () => view.destroy(),
    // As one step that can be undone.
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    perform(name) {
      ({ undo, redo, indent: indentMore, outdent: indentLess })[name](view);
      view.focus();
    },
    light(number) {
      view.dispatch({ effects: light.of(number ? lineAt(number).from : -1) });
      if (number) reveal(lineAt(number));
    },
    markError(number, message) {
      const line = lineAt(number);
      const from = line.from + line.text.search(/\S|$/);
      view.dispatch(
        setDiagnostics(
          view.state,
          number ? [{ from, to: line.to, severity: "error", message }] : [],
        ),
      );
      if (number) reveal(line);
    },
  };
}

// Makes an editor that nobody sees, since the browser compiles each function on its first call.
export function rehearse() {
  const root = document.createElement("div").attachShadow({ mode: "open" });
  const editor = makeEditor(root, Infinity, () => {}, root);
  editor.open("def search(graph):\n    return [1]  # A path.\n", "");
  editor.close();
}
