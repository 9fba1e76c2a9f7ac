<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="lexgraph-en-base" label="Princeton WordNet: senses in use" language="en" email="" license="https://wordnet.princeton.edu/license-and-commercial-use" version="20270104-122845-098e0b.0.7f1aad" dc:description="Licence: https://opensource.org/license/mit Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit). Senses and lexical functions were assigned by a model, except where an editor decided them. Senses adapted from: WordNet 3.0 Copyright 2006 by Princeton University (WordNet 3.0 licence, https://wordnet.princeton.edu/license-and-commercial-use). Concepts&apos; ids adapted from: Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016) (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/). WordNet Release 3.0. This software and database is being provided to you, the LICENSEE, by Princeton University under the following license. By obtaining, using and/or copying this software and database, you agree that you have read, understood, and will comply with these terms and conditions.: Permission to use, copy, modify and distribute this software and database and its documentation for any purpose and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright notice and statements, including the disclaimer, and that the same appear on ALL copies of the software, database and documentation, including modifications that you make for internal use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. THIS SOFTWARE AND DATABASE IS PROVIDED &quot;AS IS&quot; AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANTABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to distribution of the software and/or database. Title to copyright in this software, database and any associated documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.">
<LexicalEntry id="lexgraph-en-bring-v"><Lemma writtenForm="bring" partOfSpeech="v"/>
  <Sense id="lexgraph-en-bring-v.i28923" synset="lexgraph-en-concept.i28923" dc:description="cause to come into a particular state"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-come-v"><Lemma writtenForm="come" partOfSpeech="v"/>
  <Sense id="lexgraph-en-come-v.i30956" synset="lexgraph-en-concept.i30956" dc:description="move towards or arrive"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-decision-n"><Lemma writtenForm="decision" partOfSpeech="n"/>
  <Sense id="lexgraph-en-decision-n.i36266" synset="lexgraph-en-concept.i36266" dc:description="choice or ruling"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-delay-v"><Lemma writtenForm="delay" partOfSpeech="v"/>
  <Sense id="lexgraph-en-delay-v.i24018" synset="lexgraph-en-concept.i24018" dc:description="make late"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-difficult-a"><Lemma writtenForm="difficult" partOfSpeech="a"/>
  <Sense id="lexgraph-en-difficult-a.i4128" synset="lexgraph-en-concept.i4128" dc:description="not easy"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-dry-v"><Lemma writtenForm="dry" partOfSpeech="v"/>
  <Sense id="lexgraph-en-dry-v.i22813" synset="lexgraph-en-concept.i22813" dc:description="make or become dry"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-ease-v"><Lemma writtenForm="ease" partOfSpeech="v"/>
  <Sense id="lexgraph-en-ease-v.i30801" synset="lexgraph-en-concept.i30801" dc:description="lessen the intensity of or calm"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-fall-v"><Lemma writtenForm="fall" partOfSpeech="v"/>
  <Sense id="lexgraph-en-fall-v.i31590" synset="lexgraph-en-concept.i31590" dc:description="drop down"/>
  <Sense id="lexgraph-en-fall-v.i22469" synset="lexgraph-en-concept.i22469"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-forecast-v"><Lemma writtenForm="forecast" partOfSpeech="v"/>
  <Sense id="lexgraph-en-forecast-v.i26243" synset="lexgraph-en-concept.i26243" dc:description="predict in advance"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-good-a"><Lemma writtenForm="good" partOfSpeech="a"/>
  <Sense id="lexgraph-en-good-a.i6163" synset="lexgraph-en-concept.i6163" dc:description="of high quality"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-hasty-a"><Lemma writtenForm="hasty" partOfSpeech="a"/>
  <Sense id="lexgraph-en-hasty-a.i6940" synset="lexgraph-en-concept.i6940" dc:description="done with very great haste"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-heavy-a"><Lemma writtenForm="heavy" partOfSpeech="a"/>
  <Sense id="lexgraph-en-heavy-a.i6483" synset="lexgraph-en-concept.i6483" dc:description="of great weight or force"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-light-a"><Lemma writtenForm="light" partOfSpeech="a"/>
  <Sense id="lexgraph-en-light-a.i6491" synset="lexgraph-en-concept.i6491" dc:description="not heavy or intense"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-make-v"><Lemma writtenForm="make" partOfSpeech="v"/>
  <Sense id="lexgraph-en-make-v.i29849" synset="lexgraph-en-concept.i29849" dc:description="create or produce"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-play-v"><Lemma writtenForm="play" partOfSpeech="v"/>
  <Sense id="lexgraph-en-play-v.i30364" synset="lexgraph-en-concept.i30364" dc:description="perform music or a role"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-quick-a"><Lemma writtenForm="quick" partOfSpeech="a"/>
  <Sense id="lexgraph-en-quick-a.i5356" synset="lexgraph-en-concept.i5356" dc:description="fast"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-rain-n"><Lemma writtenForm="rain" partOfSpeech="n"/>
  <Sense id="lexgraph-en-rain-n.i98034" synset="lexgraph-en-concept.i98034" dc:description="water falling from clouds"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reach-v"><Lemma writtenForm="reach" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reach-v.i31843" synset="lexgraph-en-concept.i31843" dc:description="arrive at or extend to"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reverse-v"><Lemma writtenForm="reverse" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reverse-v.i22413" synset="lexgraph-en-concept.i22413" dc:description="change to the contrary"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-spread-v"><Lemma writtenForm="spread" partOfSpeech="v"/>
  <Sense id="lexgraph-en-spread-v.i28609" synset="lexgraph-en-concept.i28609" dc:description="reach more places or people"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-steady-a"><Lemma writtenForm="steady" partOfSpeech="a"/>
  <Sense id="lexgraph-en-steady-a.i12746" synset="lexgraph-en-concept.i12746" dc:description="regular or firm"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-stop-v"><Lemma writtenForm="stop" partOfSpeech="v"/>
  <Sense id="lexgraph-en-stop-v.i31006" synset="lexgraph-en-concept.i31006" dc:description="halt or cease"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-take-v"><Lemma writtenForm="take" partOfSpeech="v"/>
  <Sense id="lexgraph-en-take-v.i24872" synset="lexgraph-en-concept.i24872" dc:description="accept or interpret"/>
  <Sense id="lexgraph-en-take-v.i22577" synset="lexgraph-en-concept.i22577"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-torrential-a"><Lemma writtenForm="torrential" partOfSpeech="a"/>
  <Sense id="lexgraph-en-torrential-a.i3338" synset="lexgraph-en-concept.i3338" dc:description="resembling a torrent in force and abundance"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-wash__away-v"><Lemma writtenForm="wash away" partOfSpeech="v"/>
  <Sense id="lexgraph-en-wash__away-v.i24533" synset="lexgraph-en-concept.i24533" dc:description="remove by the application of water"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-change-v"><Lemma writtenForm="change" partOfSpeech="v"/>
  <Sense id="lexgraph-en-change-v.i22325" synset="lexgraph-en-concept.i22325"/>
  <Sense id="lexgraph-en-change-v.i22389" synset="lexgraph-en-concept.i22389"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-alter-v"><Lemma writtenForm="alter" partOfSpeech="v"/>
  <Sense id="lexgraph-en-alter-v.i22389" synset="lexgraph-en-concept.i22389"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-modify-v"><Lemma writtenForm="modify" partOfSpeech="v"/>
  <Sense id="lexgraph-en-modify-v.i22389" synset="lexgraph-en-concept.i22389"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-decrease-v"><Lemma writtenForm="decrease" partOfSpeech="v"/>
  <Sense id="lexgraph-en-decrease-v.i22469" synset="lexgraph-en-concept.i22469"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-diminish-v"><Lemma writtenForm="diminish" partOfSpeech="v"/>
  <Sense id="lexgraph-en-diminish-v.i22469" synset="lexgraph-en-concept.i22469"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-lessen-v"><Lemma writtenForm="lessen" partOfSpeech="v"/>
  <Sense id="lexgraph-en-lessen-v.i22469" synset="lexgraph-en-concept.i22469"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-change__magnitude-v"><Lemma writtenForm="change magnitude" partOfSpeech="v"/>
  <Sense id="lexgraph-en-change__magnitude-v.i22558" synset="lexgraph-en-concept.i22558"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-remove-v"><Lemma writtenForm="remove" partOfSpeech="v"/>
  <Sense id="lexgraph-en-remove-v.i22577" synset="lexgraph-en-concept.i22577"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-take__away-v"><Lemma writtenForm="take away" partOfSpeech="v"/>
  <Sense id="lexgraph-en-take__away-v.i22577" synset="lexgraph-en-concept.i22577"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-withdraw-v"><Lemma writtenForm="withdraw" partOfSpeech="v"/>
  <Sense id="lexgraph-en-withdraw-v.i22577" synset="lexgraph-en-concept.i22577"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-decelerate-v"><Lemma writtenForm="decelerate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-decelerate-v.i23926" synset="lexgraph-en-concept.i23926"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-slow-v"><Lemma writtenForm="slow" partOfSpeech="v"/>
  <Sense id="lexgraph-en-slow-v.i23926" synset="lexgraph-en-concept.i23926"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-slow__down-v"><Lemma writtenForm="slow down" partOfSpeech="v"/>
  <Sense id="lexgraph-en-slow__down-v.i23926" synset="lexgraph-en-concept.i23926"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-slow__up-v"><Lemma writtenForm="slow up" partOfSpeech="v"/>
  <Sense id="lexgraph-en-slow__up-v.i23926" synset="lexgraph-en-concept.i23926"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-retard-v"><Lemma writtenForm="retard" partOfSpeech="v"/>
  <Sense id="lexgraph-en-retard-v.i23926" synset="lexgraph-en-concept.i23926"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-understand-v"><Lemma writtenForm="understand" partOfSpeech="v"/>
  <Sense id="lexgraph-en-understand-v.i24710" synset="lexgraph-en-concept.i24710"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-interpret-v"><Lemma writtenForm="interpret" partOfSpeech="v"/>
  <Sense id="lexgraph-en-interpret-v.i24866" synset="lexgraph-en-concept.i24866"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-construe-v"><Lemma writtenForm="construe" partOfSpeech="v"/>
  <Sense id="lexgraph-en-construe-v.i24866" synset="lexgraph-en-concept.i24866"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-see-v"><Lemma writtenForm="see" partOfSpeech="v"/>
  <Sense id="lexgraph-en-see-v.i24866" synset="lexgraph-en-concept.i24866"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-think-v"><Lemma writtenForm="think" partOfSpeech="v"/>
  <Sense id="lexgraph-en-think-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-cogitate-v"><Lemma writtenForm="cogitate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-cogitate-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-cerebrate-v"><Lemma writtenForm="cerebrate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-cerebrate-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reason-v"><Lemma writtenForm="reason" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reason-v.i24906" synset="lexgraph-en-concept.i24906"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-guess-v"><Lemma writtenForm="guess" partOfSpeech="v"/>
  <Sense id="lexgraph-en-guess-v.i26198" synset="lexgraph-en-concept.i26198"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-venture-v"><Lemma writtenForm="venture" partOfSpeech="v"/>
  <Sense id="lexgraph-en-venture-v.i26198" synset="lexgraph-en-concept.i26198"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-pretend-v"><Lemma writtenForm="pretend" partOfSpeech="v"/>
  <Sense id="lexgraph-en-pretend-v.i26198" synset="lexgraph-en-concept.i26198"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-hazard-v"><Lemma writtenForm="hazard" partOfSpeech="v"/>
  <Sense id="lexgraph-en-hazard-v.i26198" synset="lexgraph-en-concept.i26198"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-predict-v"><Lemma writtenForm="predict" partOfSpeech="v"/>
  <Sense id="lexgraph-en-predict-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-foretell-v"><Lemma writtenForm="foretell" partOfSpeech="v"/>
  <Sense id="lexgraph-en-foretell-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-prognosticate-v"><Lemma writtenForm="prognosticate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-prognosticate-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-call-v"><Lemma writtenForm="call" partOfSpeech="v"/>
  <Sense id="lexgraph-en-call-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-forebode-v"><Lemma writtenForm="forebode" partOfSpeech="v"/>
  <Sense id="lexgraph-en-forebode-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-anticipate-v"><Lemma writtenForm="anticipate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-anticipate-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-promise-v"><Lemma writtenForm="promise" partOfSpeech="v"/>
  <Sense id="lexgraph-en-promise-v.i26202" synset="lexgraph-en-concept.i26202"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-speculate-v"><Lemma writtenForm="speculate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-speculate-v.i26246" synset="lexgraph-en-concept.i26246"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-re_2d_create-v"><Lemma writtenForm="re-create" partOfSpeech="v"/>
  <Sense id="lexgraph-en-re_2d_create-v.i29856" synset="lexgraph-en-concept.i29856"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-perform-v"><Lemma writtenForm="perform" partOfSpeech="v"/>
  <Sense id="lexgraph-en-perform-v.i30316" synset="lexgraph-en-concept.i30316"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-comfort-v"><Lemma writtenForm="comfort" partOfSpeech="v"/>
  <Sense id="lexgraph-en-comfort-v.i30800" synset="lexgraph-en-concept.i30800"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-soothe-v"><Lemma writtenForm="soothe" partOfSpeech="v"/>
  <Sense id="lexgraph-en-soothe-v.i30800" synset="lexgraph-en-concept.i30800"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-console-v"><Lemma writtenForm="console" partOfSpeech="v"/>
  <Sense id="lexgraph-en-console-v.i30800" synset="lexgraph-en-concept.i30800"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-solace-v"><Lemma writtenForm="solace" partOfSpeech="v"/>
  <Sense id="lexgraph-en-solace-v.i30800" synset="lexgraph-en-concept.i30800"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-move-v"><Lemma writtenForm="move" partOfSpeech="v"/>
  <Sense id="lexgraph-en-move-v.i30886" synset="lexgraph-en-concept.i30886"/>
  <Sense id="lexgraph-en-move-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-travel-v"><Lemma writtenForm="travel" partOfSpeech="v"/>
  <Sense id="lexgraph-en-travel-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-go-v"><Lemma writtenForm="go" partOfSpeech="v"/>
  <Sense id="lexgraph-en-go-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-locomote-v"><Lemma writtenForm="locomote" partOfSpeech="v"/>
  <Sense id="lexgraph-en-locomote-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-entity-n"><Lemma writtenForm="entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-entity-n.i35545" synset="lexgraph-en-concept.i35545"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-physical__entity-n"><Lemma writtenForm="physical entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-physical__entity-n.i35546" synset="lexgraph-en-concept.i35546"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-abstraction-n"><Lemma writtenForm="abstraction" partOfSpeech="n"/>
  <Sense id="lexgraph-en-abstraction-n.i35547" synset="lexgraph-en-concept.i35547"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-abstract__entity-n"><Lemma writtenForm="abstract entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-abstract__entity-n.i35547" synset="lexgraph-en-concept.i35547"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-psychological__feature-n"><Lemma writtenForm="psychological feature" partOfSpeech="n"/>
  <Sense id="lexgraph-en-psychological__feature-n.i35574" synset="lexgraph-en-concept.i35574"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-event-n"><Lemma writtenForm="event" partOfSpeech="n"/>
  <Sense id="lexgraph-en-event-n.i35586" synset="lexgraph-en-concept.i35586"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-process-n"><Lemma writtenForm="process" partOfSpeech="n"/>
  <Sense id="lexgraph-en-process-n.i35587" synset="lexgraph-en-concept.i35587"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-physical__process-n"><Lemma writtenForm="physical process" partOfSpeech="n"/>
  <Sense id="lexgraph-en-physical__process-n.i35587" synset="lexgraph-en-concept.i35587"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-act-n"><Lemma writtenForm="act" partOfSpeech="n"/>
  <Sense id="lexgraph-en-act-n.i35588" synset="lexgraph-en-concept.i35588"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-deed-n"><Lemma writtenForm="deed" partOfSpeech="n"/>
  <Sense id="lexgraph-en-deed-n.i35588" synset="lexgraph-en-concept.i35588"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-human__action-n"><Lemma writtenForm="human action" partOfSpeech="n"/>
  <Sense id="lexgraph-en-human__action-n.i35588" synset="lexgraph-en-concept.i35588"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-human__activity-n"><Lemma writtenForm="human activity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-human__activity-n.i35588" synset="lexgraph-en-concept.i35588"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-phenomenon-n"><Lemma writtenForm="phenomenon" partOfSpeech="n"/>
  <Sense id="lexgraph-en-phenomenon-n.i35595" synset="lexgraph-en-concept.i35595"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-action-n"><Lemma writtenForm="action" partOfSpeech="n"/>
  <Sense id="lexgraph-en-action-n.i35610" synset="lexgraph-en-concept.i35610"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-choice-n"><Lemma writtenForm="choice" partOfSpeech="n"/>
  <Sense id="lexgraph-en-choice-n.i36259" synset="lexgraph-en-concept.i36259"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-selection-n"><Lemma writtenForm="selection" partOfSpeech="n"/>
  <Sense id="lexgraph-en-selection-n.i36259" synset="lexgraph-en-concept.i36259"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-option-n"><Lemma writtenForm="option" partOfSpeech="n"/>
  <Sense id="lexgraph-en-option-n.i36259" synset="lexgraph-en-concept.i36259"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-pick-n"><Lemma writtenForm="pick" partOfSpeech="n"/>
  <Sense id="lexgraph-en-pick-n.i36259" synset="lexgraph-en-concept.i36259"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-natural__phenomenon-n"><Lemma writtenForm="natural phenomenon" partOfSpeech="n"/>
  <Sense id="lexgraph-en-natural__phenomenon-n.i97550" synset="lexgraph-en-concept.i97550"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-physical__phenomenon-n"><Lemma writtenForm="physical phenomenon" partOfSpeech="n"/>
  <Sense id="lexgraph-en-physical__phenomenon-n.i97597" synset="lexgraph-en-concept.i97597"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-atmospheric__phenomenon-n"><Lemma writtenForm="atmospheric phenomenon" partOfSpeech="n"/>
  <Sense id="lexgraph-en-atmospheric__phenomenon-n.i97626" synset="lexgraph-en-concept.i97626"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-precipitation-n"><Lemma writtenForm="precipitation" partOfSpeech="n"/>
  <Sense id="lexgraph-en-precipitation-n.i98000" synset="lexgraph-en-concept.i98000"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-downfall-n"><Lemma writtenForm="downfall" partOfSpeech="n"/>
  <Sense id="lexgraph-en-downfall-n.i98000" synset="lexgraph-en-concept.i98000"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-weather-n"><Lemma writtenForm="weather" partOfSpeech="n"/>
  <Sense id="lexgraph-en-weather-n.i98170" synset="lexgraph-en-concept.i98170"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-weather__condition-n"><Lemma writtenForm="weather condition" partOfSpeech="n"/>
  <Sense id="lexgraph-en-weather__condition-n.i98170" synset="lexgraph-en-concept.i98170"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-conditions-n"><Lemma writtenForm="conditions" partOfSpeech="n"/>
  <Sense id="lexgraph-en-conditions-n.i98170" synset="lexgraph-en-concept.i98170"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-atmospheric__condition-n"><Lemma writtenForm="atmospheric condition" partOfSpeech="n"/>
  <Sense id="lexgraph-en-atmospheric__condition-n.i98170" synset="lexgraph-en-concept.i98170"/></LexicalEntry>
<Synset id="lexgraph-en-concept.i28923" ili="i28923" partOfSpeech="v"><Definition language="en">cause to come into a particular state or condition</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22389"/></Synset>
<Synset id="lexgraph-en-concept.i30956" ili="i30956" partOfSpeech="v"><Definition language="en">move toward, travel toward something or somebody or approach something or somebody</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30898"/></Synset>
<Synset id="lexgraph-en-concept.i36266" ili="i36266" partOfSpeech="n"><Definition language="en">the act of making up your mind about something</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i36259"/></Synset>
<Synset id="lexgraph-en-concept.i24018" ili="i24018" partOfSpeech="v"><Definition language="en">cause to be slowed down or delayed</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i23926"/></Synset>
<Synset id="lexgraph-en-concept.i4128" ili="i4128" partOfSpeech="a"><Definition language="en">not easy; requiring great physical or mental effort to accomplish or comprehend or endure</Definition></Synset>
<Synset id="lexgraph-en-concept.i22813" ili="i22813" partOfSpeech="v"><Definition language="en">remove the moisture from and make dry</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22389"/></Synset>
<Synset id="lexgraph-en-concept.i30801" ili="i30801" partOfSpeech="v"><Definition language="en">lessen the intensity of or calm</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30800"/></Synset>
<Synset id="lexgraph-en-concept.i31590" ili="i31590" partOfSpeech="v"><Definition language="en">descend in free fall under the influence of gravity</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30898"/></Synset>
<Synset id="lexgraph-en-concept.i26243" ili="i26243" partOfSpeech="v"><Definition language="en">predict in advance</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26202"/></Synset>
<Synset id="lexgraph-en-concept.i6163" ili="i6163" partOfSpeech="a"><Definition language="en">having desirable or positive qualities especially those suitable for a thing specified</Definition></Synset>
<Synset id="lexgraph-en-concept.i6940" ili="i6940" partOfSpeech="a"><Definition language="en">done with very great haste and without due deliberation</Definition></Synset>
<Synset id="lexgraph-en-concept.i6483" ili="i6483" partOfSpeech="a"><Definition language="en">of comparatively great physical weight or density</Definition></Synset>
<Synset id="lexgraph-en-concept.i6491" ili="i6491" partOfSpeech="a"><Definition language="en">of comparatively little physical weight or density</Definition></Synset>
<Synset id="lexgraph-en-concept.i29849" ili="i29849" partOfSpeech="v"><Definition language="en">make or cause to be or to become</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i29856"/></Synset>
<Synset id="lexgraph-en-concept.i30364" ili="i30364" partOfSpeech="v"><Definition language="en">play on an instrument</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30316"/></Synset>
<Synset id="lexgraph-en-concept.i5356" ili="i5356" partOfSpeech="a"><Definition language="en">accomplished rapidly and without delay</Definition></Synset>
<Synset id="lexgraph-en-concept.i98034" ili="i98034" partOfSpeech="n"><Definition language="en">water falling in drops from vapor condensed in the atmosphere</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98000"/></Synset>
<Synset id="lexgraph-en-concept.i31843" ili="i31843" partOfSpeech="v"><Definition language="en">reach a destination, either real or abstract</Definition></Synset>
<Synset id="lexgraph-en-concept.i22413" ili="i22413" partOfSpeech="v"><Definition language="en">change to the contrary</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22325"/></Synset>
<Synset id="lexgraph-en-concept.i28609" ili="i28609" partOfSpeech="v"><Definition language="en">become distributed or widespread</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30886"/></Synset>
<Synset id="lexgraph-en-concept.i12746" ili="i12746" partOfSpeech="a"><Definition language="en">not subject to change or variation especially in behavior</Definition></Synset>
<Synset id="lexgraph-en-concept.i31006" ili="i31006" partOfSpeech="v"><Definition language="en">come to a halt, stop moving</Definition></Synset>
<Synset id="lexgraph-en-concept.i24872" ili="i24872" partOfSpeech="v"><Definition language="en">interpret something in a certain way; convey a particular meaning or impression</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24866"/></Synset>
<Synset id="lexgraph-en-concept.i3338" ili="i3338" partOfSpeech="a"><Definition language="en">resembling a torrent in force and abundance</Definition></Synset>
<Synset id="lexgraph-en-concept.i24533" ili="i24533" partOfSpeech="v"><Definition language="en">remove by the application of water or other liquid and soap or some other cleaning agent</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22577"/></Synset>
<Synset id="lexgraph-en-concept.i22325" ili="i22325" partOfSpeech="v"><Definition language="en">undergo a change; become different in essence; losing one&apos;s or its original nature</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22413"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22558"/></Synset>
<Synset id="lexgraph-en-concept.i22389" ili="i22389" partOfSpeech="v"><Definition language="en">cause to change; make different; cause a transformation</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22813"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i28923"/></Synset>
<Synset id="lexgraph-en-concept.i22469" ili="i22469" partOfSpeech="v"><Definition language="en">decrease in size, extent, or range</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22558"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i23926"/></Synset>
<Synset id="lexgraph-en-concept.i22558" ili="i22558" partOfSpeech="v"><Definition language="en">change in size or magnitude</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22469"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22325"/></Synset>
<Synset id="lexgraph-en-concept.i22577" ili="i22577" partOfSpeech="v"><Definition language="en">remove something concrete, as by lifting, pushing, or taking off, or remove something abstract</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24533"/></Synset>
<Synset id="lexgraph-en-concept.i23926" ili="i23926" partOfSpeech="v"><Definition language="en">lose velocity; move more slowly</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22469"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24018"/></Synset>
<Synset id="lexgraph-en-concept.i24710" ili="i24710" partOfSpeech="v"><Definition language="en">know and comprehend the nature or meaning of</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24866"/></Synset>
<Synset id="lexgraph-en-concept.i24866" ili="i24866" partOfSpeech="v"><Definition language="en">make sense of; assign a meaning to</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24710"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24872"/></Synset>
<Synset id="lexgraph-en-concept.i24893" ili="i24893" partOfSpeech="v"><Definition language="en">use or exercise the mind or one&apos;s power of reason in order to make inferences, decisions, or arrive at a solution or judgments</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24906"/></Synset>
<Synset id="lexgraph-en-concept.i24906" ili="i24906" partOfSpeech="v"><Definition language="en">think logically</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24893"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26246"/></Synset>
<Synset id="lexgraph-en-concept.i26198" ili="i26198" partOfSpeech="v"><Definition language="en">put forward, of a guess, in spite of possible refutation</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26246"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26202"/></Synset>
<Synset id="lexgraph-en-concept.i26202" ili="i26202" partOfSpeech="v"><Definition language="en">make a prediction about; tell in advance</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26198"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26243"/></Synset>
<Synset id="lexgraph-en-concept.i26246" ili="i26246" partOfSpeech="v"><Definition language="en">talk over conjecturally, or review in an idle or casual way and with an element of doubt or without sufficient reason to reach a conclusion</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26198"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24906"/></Synset>
<Synset id="lexgraph-en-concept.i29856" ili="i29856" partOfSpeech="v"><Definition language="en">create anew</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i29849"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i30316"/></Synset>
<Synset id="lexgraph-en-concept.i30316" ili="i30316" partOfSpeech="v"><Definition language="en">give a performance (of something)</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i29856"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i30364"/></Synset>
<Synset id="lexgraph-en-concept.i30800" ili="i30800" partOfSpeech="v"><Definition language="en">give moral or emotional strength to</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i30801"/></Synset>
<Synset id="lexgraph-en-concept.i30886" ili="i30886" partOfSpeech="v"><Definition language="en">move so as to change position, perform a nontranslational motion</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i28609"/></Synset>
<Synset id="lexgraph-en-concept.i30898" ili="i30898" partOfSpeech="v"><Definition language="en">change location; move, travel, or proceed, also metaphorically</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i30956"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i31590"/></Synset>
<Synset id="lexgraph-en-concept.i35545" ili="i35545" partOfSpeech="n"><Definition language="en">that which is perceived or known or inferred to have its own distinct existence (living or nonliving)</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35546"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35547"/></Synset>
<Synset id="lexgraph-en-concept.i35546" ili="i35546" partOfSpeech="n"><Definition language="en">an entity that has physical existence</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35587"/></Synset>
<Synset id="lexgraph-en-concept.i35547" ili="i35547" partOfSpeech="n"><Definition language="en">a general concept formed by extracting common features from specific examples</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35574"/></Synset>
<Synset id="lexgraph-en-concept.i35574" ili="i35574" partOfSpeech="n"><Definition language="en">a feature of the mental life of a living organism</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35547"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35586"/></Synset>
<Synset id="lexgraph-en-concept.i35586" ili="i35586" partOfSpeech="n"><Definition language="en">something that happens at a given place and time</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35574"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35588"/></Synset>
<Synset id="lexgraph-en-concept.i35587" ili="i35587" partOfSpeech="n"><Definition language="en">a sustained phenomenon or one marked by gradual changes through a series of states</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35546"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35595"/></Synset>
<Synset id="lexgraph-en-concept.i35588" ili="i35588" partOfSpeech="n"><Definition language="en">something that people do or cause to happen</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35586"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35610"/></Synset>
<Synset id="lexgraph-en-concept.i35595" ili="i35595" partOfSpeech="n"><Definition language="en">any state or process known through the senses rather than by intuition or reasoning</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35587"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97550"/></Synset>
<Synset id="lexgraph-en-concept.i35610" ili="i35610" partOfSpeech="n"><Definition language="en">something done (usually as opposed to something said)</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35588"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i36259"/></Synset>
<Synset id="lexgraph-en-concept.i36259" ili="i36259" partOfSpeech="n"><Definition language="en">the act of choosing or selecting</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35610"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i36266"/></Synset>
<Synset id="lexgraph-en-concept.i97550" ili="i97550" partOfSpeech="n"><Definition language="en">all phenomena that are not artificial</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35595"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97597"/></Synset>
<Synset id="lexgraph-en-concept.i97597" ili="i97597" partOfSpeech="n"><Definition language="en">a natural phenomenon involving the physical properties of matter and energy</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97550"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97626"/></Synset>
<Synset id="lexgraph-en-concept.i97626" ili="i97626" partOfSpeech="n"><Definition language="en">a physical phenomenon associated with the atmosphere</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97597"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98170"/></Synset>
<Synset id="lexgraph-en-concept.i98000" ili="i98000" partOfSpeech="n"><Definition language="en">the falling to earth of any form of water (rain or snow or hail or sleet or mist)</Definition><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98170"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98034"/></Synset>
<Synset id="lexgraph-en-concept.i98170" ili="i98170" partOfSpeech="n"><Definition language="en">the atmospheric conditions that comprise the state of the atmosphere in terms of temperature and wind and clouds and precipitation</Definition><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98000"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97626"/></Synset>
</Lexicon>
</LexicalResource>
