// The dialog in which an editor adds a collocation.
"use strict";

const adder = (() => {
  const dialog = document.getElementById("adding");
  const form = dialog.querySelector("form");
  const problem = dialog.querySelector(".problem");
  const [save, insist] = dialog.querySelectorAll("button");
  const USUAL = { ADJ: "adjective_noun", ADV: "adverb_verb", PROPN: "proper_name" };
  let asked;

  /** Name each word's part of speech, and keep the entry's word where its own fits. */
  async function fitToRelation() {
    const { relation, marker, base_pos: pos, lf, base, collocate } = form;
    const wanted = relation.selectedOptions[0].dataset;
    for (const field of [base, collocate]) field.parentElement.querySelector("small").textContent = wanted[`${field.name}Name`];
    const [holder, other] = collocate.value === asked.lemma ? [collocate, base] : [base, collocate];
    if (holder.value === asked.lemma && wanted[holder.name] !== asked.pos && wanted[other.name] === asked.pos) {
      [holder.value, other.value] = [other.value, holder.value];
    }
    marker.disabled = marker.parentElement.hidden = !relation.value.includes("_prep_");
    pos.disabled = pos.parentElement.hidden = relation.value !== "coordination";
    const all = await asked.labels(relation.value);
    const chosen = all.find((label) => label.lf === lf.value)?.lf ?? null;
    lf.replaceChildren(...all.map((label) => new Option(label.text, label.lf ?? "", !label.lf, label.lf === chosen)));
  }

  form.relation.addEventListener("change", fitToRelation);
  form.addEventListener("input", () => (insist.hidden = true));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (save.disabled) return;
    const { wording, lf, ...key } = Object.fromEntries(new FormData(form));
    const changes = { ...(wording.trim() && { wording }), ...(lf && { lf }) };
    save.disabled = insist.disabled = true;
    const answer = await asked.done({ ...key, changes, force: event.submitter === insist });
    if (!answer.problem) return; // the buttons stay off while the pair's page opens
    save.disabled = insist.disabled = false;
    insist.hidden = !answer.can_force;
    problem.replaceChildren(answer.problem, " ", answer.url ? element("a", { href: answer.url }, "Show it") : "");
  });

  /** A question has `labels` for a relation and `done`, and on an entry its `lemma` and `pos`. */
  return (question) => {
    asked = question;
    form.reset();
    problem.textContent = "";
    save.disabled = insist.disabled = false;
    insist.hidden = true;
    form.relation.value = USUAL[question.pos] ?? "verb_object";
    form.base_pos.value = question.pos ?? "NOUN";
    form.base.value = question.lemma ?? "";
    fitToRelation();
    dialog.showModal();
    (form.base.value ? form.collocate : form.base).focus();
  };
})();
