// Helpers for all pages. These are classic scripts, since a page opened as a file cannot load modules.
"use strict";

const ROOT = document.body.dataset.root;

/** A new element. Strings among its children stay text. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Without capitals, and without accents on Latin letters, like `folded` in spelling.py. */
function fold(text) {
  const letters = { ß: "ss", œ: "oe", æ: "ae", ѝ: "и", ё: "е" };
  const small = text.trim().replace(/\s+/g, " ").toLowerCase();
  const decomposed = small.replace(/[ßœæѝё]/g, (letter) => letters[letter]).normalize("NFD");
  return decomposed.replace(/([a-z])[\u0300-\u036f]+/g, "$1").normalize("NFC");
}

/** Whether a key press belongs to a field or to the browser, and so is no shortcut. */
function isTyping(event) {
  const browsers = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  return browsers || event.isComposing || Boolean(event.target.closest("input:not([type=checkbox]), textarea, select, dialog[open]"));
}

/** The list under a text field, worked with the arrow keys. An option has `text` and perhaps a `hint`. */
class Options {
  static count = 0;

  constructor(input, choose) {
    this.input = input;
    this.list = element("ul", { className: "options", id: `options-${Options.count++}`, role: "listbox" });
    const box = element("span", { className: "combo" });
    input.replaceWith(box);
    box.append(input, this.list);
    Object.assign(input, { role: "combobox", autocomplete: "off", autocapitalize: "off", spellcheck: false });
    input.setAttribute("aria-controls", this.list.id);
    this.show([]);
    input.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing) return;
      if (step && this.options.length) {
        const next = this.index + step;
        this.select(next < 0 ? this.options.length - 1 : next % this.options.length);
      } else if (event.key === "Enter" && this.selected) choose(this.selected);
      else return;
      event.preventDefault();
    });
    this.list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
    this.list.addEventListener("click", (event) => {
      const option = this.options[[...this.list.children].indexOf(event.target.closest("li"))];
      event.preventDefault();
      if (option) choose(option);
    });
  }

  get selected() {
    return this.options[this.index];
  }

  show(options, index = -1) {
    this.options = options;
    const items = options.map((option, number) => {
      const properties = { id: `${this.list.id}-${number}`, role: "option", className: option.current ? "present" : "" };
      return element("li", properties, element("span", {}, option.text), element("small", {}, option.hint ?? ""));
    });
    this.list.replaceChildren(...items);
    this.input.ariaExpanded = String(items.length > 0);
    this.select(index);
  }

  select(index) {
    this.index = index;
    [...this.list.children].forEach((item, number) => (item.ariaSelected = String(number === index)));
    const item = this.list.children[index];
    this.input.setAttribute("aria-activedescendant", item?.id ?? "");
    item?.scrollIntoView({ block: "nearest" });
  }
}
