<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="lexgraph-en-base" label="Princeton WordNet: senses in use" language="en" email="" license="https://wordnet.princeton.edu/license-and-commercial-use" version="20270102-125924-3b76fb.0.b2edfe" dc:description="Licence: https://opensource.org/license/mit Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit). Senses: WordNet 3.0 Copyright 2006 by Princeton University (https://wordnet.princeton.edu/license-and-commercial-use). Senses and lexical functions were assigned by a model, except where an editor decided them.">
<LexicalEntry id="lexgraph-en-bring-v"><Lemma writtenForm="bring" partOfSpeech="v"/>
  <Sense id="lexgraph-en-bring-v.i32134" synset="lexgraph-en-concept.i32134"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-come-v"><Lemma writtenForm="come" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-decision-n"><Lemma writtenForm="decision" partOfSpeech="n"/>
  <Sense id="lexgraph-en-decision-n.i36266" synset="lexgraph-en-concept.i36266"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-defend-v"><Lemma writtenForm="defend" partOfSpeech="v"/>
  <Sense id="lexgraph-en-defend-v.i26092" synset="lexgraph-en-concept.i26092"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-delay-v"><Lemma writtenForm="delay" partOfSpeech="v"/>
  <Sense id="lexgraph-en-delay-v.i24018" synset="lexgraph-en-concept.i24018"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-difficult-a"><Lemma writtenForm="difficult" partOfSpeech="a"/>
  <Sense id="lexgraph-en-difficult-a.i4128" synset="lexgraph-en-concept.i4128"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-do-v"><Lemma writtenForm="do" partOfSpeech="v"/>
  <Sense id="lexgraph-en-do-v.i34493" synset="lexgraph-en-concept.i34493"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-dry-v"><Lemma writtenForm="dry" partOfSpeech="v"/>
  <Sense id="lexgraph-en-dry-v.i22813" synset="lexgraph-en-concept.i22813"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-ease-v"><Lemma writtenForm="ease" partOfSpeech="v"/>
  <Sense id="lexgraph-en-ease-v.i30891" synset="lexgraph-en-concept.i30891"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-fall-v"><Lemma writtenForm="fall" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-final-a"><Lemma writtenForm="final" partOfSpeech="a"/>
  <Sense id="lexgraph-en-final-a.i5532" synset="lexgraph-en-concept.i5532"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-forecast-v"><Lemma writtenForm="forecast" partOfSpeech="v"/>
  <Sense id="lexgraph-en-forecast-v.i26243" synset="lexgraph-en-concept.i26243"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-good-a"><Lemma writtenForm="good" partOfSpeech="a"/>
  <Sense id="lexgraph-en-good-a.i6163" synset="lexgraph-en-concept.i6163"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-hasty-a"><Lemma writtenForm="hasty" partOfSpeech="a"/>
  <Sense id="lexgraph-en-hasty-a.i6939" synset="lexgraph-en-concept.i6939"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-heavy-a"><Lemma writtenForm="heavy" partOfSpeech="a"/>
  <Sense id="lexgraph-en-heavy-a.i6483" synset="lexgraph-en-concept.i6483"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-light-a"><Lemma writtenForm="light" partOfSpeech="a"/>
  <Sense id="lexgraph-en-light-a.i6491" synset="lexgraph-en-concept.i6491"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-make-v"><Lemma writtenForm="make" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-original-a"><Lemma writtenForm="original" partOfSpeech="a"/>
  <Sense id="lexgraph-en-original-a.i5541" synset="lexgraph-en-concept.i5541"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-play-v"><Lemma writtenForm="play" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-quick-a"><Lemma writtenForm="quick" partOfSpeech="a"/>
  <Sense id="lexgraph-en-quick-a.i5356" synset="lexgraph-en-concept.i5356"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-rain-n"><Lemma writtenForm="rain" partOfSpeech="n"/>
  <Sense id="lexgraph-en-rain-n.i98034" synset="lexgraph-en-concept.i98034"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reach-v"><Lemma writtenForm="reach" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reverse-v"><Lemma writtenForm="reverse" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-similar-a"><Lemma writtenForm="similar" partOfSpeech="a"/>
  <Sense id="lexgraph-en-similar-a.i11351" synset="lexgraph-en-concept.i11351"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-site-n"><Lemma writtenForm="site" partOfSpeech="n"/>
  <Sense id="lexgraph-en-site-n.i82434" synset="lexgraph-en-concept.i82434"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-spread-v"><Lemma writtenForm="spread" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-steady-a"><Lemma writtenForm="steady" partOfSpeech="a"/>
  <Sense id="lexgraph-en-steady-a.i12746" synset="lexgraph-en-concept.i12746"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-stop-v"><Lemma writtenForm="stop" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-take-v"><Lemma writtenForm="take" partOfSpeech="v"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-torrential-a"><Lemma writtenForm="torrential" partOfSpeech="a"/>
  <Sense id="lexgraph-en-torrential-a.i76" synset="lexgraph-en-concept.i76"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-wash__away-v"><Lemma writtenForm="wash away" partOfSpeech="v"/>
  <Sense id="lexgraph-en-wash__away-v.i24533" synset="lexgraph-en-concept.i24533"/></LexicalEntry>
<Synset id="lexgraph-en-concept.i11351" ili="i11351" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i12746" ili="i12746" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i22325" ili="i22325" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i22389" ili="i22389" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i22469" ili="i22469" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22558"/></Synset>
<Synset id="lexgraph-en-concept.i22558" ili="i22558" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22325"/></Synset>
<Synset id="lexgraph-en-concept.i22577" ili="i22577" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i22813" ili="i22813" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22389"/></Synset>
<Synset id="lexgraph-en-concept.i23926" ili="i23926" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22469"/></Synset>
<Synset id="lexgraph-en-concept.i24018" ili="i24018" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i23926"/></Synset>
<Synset id="lexgraph-en-concept.i24533" ili="i24533" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22577"/></Synset>
<Synset id="lexgraph-en-concept.i24893" ili="i24893" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i24906" ili="i24906" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24893"/></Synset>
<Synset id="lexgraph-en-concept.i25553" ili="i25553" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i25556"/></Synset>
<Synset id="lexgraph-en-concept.i25556" ili="i25556" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26632"/></Synset>
<Synset id="lexgraph-en-concept.i26092" ili="i26092" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i25553"/></Synset>
<Synset id="lexgraph-en-concept.i26198" ili="i26198" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26246"/></Synset>
<Synset id="lexgraph-en-concept.i26202" ili="i26202" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26198"/></Synset>
<Synset id="lexgraph-en-concept.i26243" ili="i26243" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26202"/></Synset>
<Synset id="lexgraph-en-concept.i26246" ili="i26246" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24906"/></Synset>
<Synset id="lexgraph-en-concept.i26308" ili="i26308" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i26632" ili="i26632" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26308"/></Synset>
<Synset id="lexgraph-en-concept.i28975" ili="i28975" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30960"/></Synset>
<Synset id="lexgraph-en-concept.i30891" ili="i30891" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30898"/></Synset>
<Synset id="lexgraph-en-concept.i30898" ili="i30898" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i30960" ili="i30960" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i32134" ili="i32134" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i28975"/></Synset>
<Synset id="lexgraph-en-concept.i34493" ili="i34493" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i35545" ili="i35545" partOfSpeech="n"></Synset>
<Synset id="lexgraph-en-concept.i35546" ili="i35546" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/></Synset>
<Synset id="lexgraph-en-concept.i35547" ili="i35547" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/></Synset>
<Synset id="lexgraph-en-concept.i35549" ili="i35549" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35546"/></Synset>
<Synset id="lexgraph-en-concept.i35574" ili="i35574" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35547"/></Synset>
<Synset id="lexgraph-en-concept.i35580" ili="i35580" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35549"/></Synset>
<Synset id="lexgraph-en-concept.i35586" ili="i35586" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35574"/></Synset>
<Synset id="lexgraph-en-concept.i35587" ili="i35587" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35546"/></Synset>
<Synset id="lexgraph-en-concept.i35588" ili="i35588" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35586"/></Synset>
<Synset id="lexgraph-en-concept.i35595" ili="i35595" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35587"/></Synset>
<Synset id="lexgraph-en-concept.i35610" ili="i35610" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35588"/></Synset>
<Synset id="lexgraph-en-concept.i36259" ili="i36259" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35610"/></Synset>
<Synset id="lexgraph-en-concept.i36266" ili="i36266" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i36259"/></Synset>
<Synset id="lexgraph-en-concept.i4128" ili="i4128" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i5356" ili="i5356" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i5532" ili="i5532" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i5541" ili="i5541" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6163" ili="i6163" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6483" ili="i6483" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6491" ili="i6491" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6939" ili="i6939" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i76" ili="i76" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i82045" ili="i82045" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82339"/></Synset>
<Synset id="lexgraph-en-concept.i82339" ili="i82339" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35580"/></Synset>
<Synset id="lexgraph-en-concept.i82434" ili="i82434" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82519"/></Synset>
<Synset id="lexgraph-en-concept.i82519" ili="i82519" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82045"/></Synset>
<Synset id="lexgraph-en-concept.i97550" ili="i97550" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35595"/></Synset>
<Synset id="lexgraph-en-concept.i97597" ili="i97597" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97550"/></Synset>
<Synset id="lexgraph-en-concept.i97626" ili="i97626" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97597"/></Synset>
<Synset id="lexgraph-en-concept.i98000" ili="i98000" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98170"/></Synset>
<Synset id="lexgraph-en-concept.i98034" ili="i98034" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98000"/></Synset>
<Synset id="lexgraph-en-concept.i98170" ili="i98170" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97626"/></Synset>
</Lexicon>
</LexicalResource>
