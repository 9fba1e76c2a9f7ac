"""What form each verb has, as far as its tag or its ending shows."""

from lexgraph.languages.fields import Patterns
from lexgraph.linguistics.trees import Trees


class VerbForms:
    """Of a verb, and later of its whole group. A form that may be finite or a participle is both."""

    def __init__(self, trees: Trees, lists: Patterns) -> None:
        verbal = trees.tagged("VERB", "AUX")
        unknown = verbal & ~trees.featuring("VerbForm")
        participle = trees.featuring("VerbForm", "Part")
        gerund = trees.featuring("VerbForm", "Ger", "Conv") | participle & trees.featuring("Tense", "Pres")
        self.participle = participle & ~gerund | unknown & trees.written(lists.past_participles)
        self.gerund = gerund | unknown & trees.written(lists.present_participles)
        self.finite = verbal & trees.finite | unknown & ~self.gerund
        self.particle = trees.featuring("PartType", "Vbp").copy()

    def regroup(self, trees: Trees) -> None:
        """ "Has made" is as finite as its auxiliary, and no participle."""
        helped = trees.governs("aux")
        self.finite = self.finite & ~helped | trees.has(trees.related("aux") & self.finite)
        self.finite &= ~trees.governs("mark")
        self.participle &= ~helped
        self.gerund &= ~helped
