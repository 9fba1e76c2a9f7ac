"""Wordnets and some users name a language by three letters, where lexgraph uses two."""

_PAIRS = """
afr:af als:sq ara:ar arb:ar bel:be ben:bn bul:bg cat:ca ces:cs cmn:zh cym:cy dan:da deu:de ell:el eng:en
epo:eo est:et eus:eu fas:fa fin:fi fra:fr gle:ga glg:gl heb:he hin:hi hrv:hr hun:hu hye:hy ind:id isl:is
ita:it jpn:ja kat:ka kaz:kk kor:ko lat:la lav:lv lit:lt mar:mr mkd:mk mlt:mt msa:ms nld:nl nno:nn nob:nb
nor:no pol:pl por:pt ron:ro rus:ru slk:sk slv:sl spa:es sqi:sq srp:sr swe:sv tam:ta tel:te tha:th tur:tr
ukr:uk urd:ur vie:vi zho:zh zsm:ms
"""
TWO_LETTERS = {pair[:3]: pair[4:] for pair in _PAIRS.split()}
