"""What `--method` can name. `--help` lists it, so this module imports nothing."""

METHODS = {
    "default": "the built-in dictionary and network, corrected by kernel ridge regression on your pairs",
    "neural": "the same with a sentence encoder's own vectors (needs the neural extra)",
    "wanner": "Wanner's nearest neighbour, equation 1",
    "wanner-footnote": "the same with the metric of his footnote 6",
    "wanner-bayes": "naive Bayes on Wanner's meaning components",
    "wanner-id3": "ID3 on Wanner's meaning components",
    "wanner-tan": "tree-augmented Bayes on Wanner's meaning components",
    "typical-verb": "Wanner's baseline: a function's commonest collocates",
    "gelbukh-bayes": "naive Bayes on Gelbukh and Kolesnikova's hypernym sets",
    "gelbukh-neighbour": "one nearest neighbour on hypernym sets",
    "gelbukh-svm": "a linear SVM on hypernym sets",
    "gelbukh-tree": "a CART decision tree on hypernym sets",
    "gelbukh-rules": "PRISM rules on hypernym sets",
}

LIGHT_VERB_METHODS = {
    "default": "logistic regression on the parse, the wordnet and the built-in light verbs",
    "j48": "Stoyanova's candidates and features, with a pruned decision tree",
    "j48-filtered": "the same after her filters",
    "random-tree": "Stoyanova's candidates and features, with a random tree",
    "random-tree-filtered": "the same after her filters",
}
