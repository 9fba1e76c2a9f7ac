<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="lexgraph-en-base" label="Princeton WordNet: senses in use" language="en" email="" license="https://wordnet.princeton.edu/license-and-commercial-use" version="20270102-172727-6aa30b.0.4629bf" dc:description="Licence: https://opensource.org/license/mit Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit). Senses and lexical functions were assigned by a model, except where an editor decided them. Senses adapted from: WordNet 3.0 Copyright 2006 by Princeton University (WordNet 3.0 licence, https://wordnet.princeton.edu/license-and-commercial-use). Concepts&apos; ids adapted from: Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016) (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/). WordNet Release 3.0. This software and database is being provided to you, the LICENSEE, by Princeton University under the following license. By obtaining, using and/or copying this software and database, you agree that you have read, understood, and will comply with these terms and conditions.: Permission to use, copy, modify and distribute this software and database and its documentation for any purpose and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright notice and statements, including the disclaimer, and that the same appear on ALL copies of the software, database and documentation, including modifications that you make for internal use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. THIS SOFTWARE AND DATABASE IS PROVIDED &quot;AS IS&quot; AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANTABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to distribution of the software and/or database. Title to copyright in this software, database and any associated documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.">
<LexicalEntry id="lexgraph-en-bring-v"><Lemma writtenForm="bring" partOfSpeech="v"/>
  <Sense id="lexgraph-en-bring-v.i32134" synset="lexgraph-en-concept.i32134"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-come-v"><Lemma writtenForm="come" partOfSpeech="v"/>
  <Sense id="lexgraph-en-come-v.sense" synset="lexgraph-en-come-v.sense.synset"/></LexicalEntry>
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
<LexicalEntry id="lexgraph-en-fall-v"><Lemma writtenForm="fall" partOfSpeech="v"/>
  <Sense id="lexgraph-en-fall-v.sense" synset="lexgraph-en-fall-v.sense.synset"/>
  <Sense id="lexgraph-en-fall-v.i22469" synset="lexgraph-en-concept.i22469"/></LexicalEntry>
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
<LexicalEntry id="lexgraph-en-make-v"><Lemma writtenForm="make" partOfSpeech="v"/>
  <Sense id="lexgraph-en-make-v.sense" synset="lexgraph-en-make-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-original-a"><Lemma writtenForm="original" partOfSpeech="a"/>
  <Sense id="lexgraph-en-original-a.i5541" synset="lexgraph-en-concept.i5541"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-play-v"><Lemma writtenForm="play" partOfSpeech="v"/>
  <Sense id="lexgraph-en-play-v.sense" synset="lexgraph-en-play-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-quick-a"><Lemma writtenForm="quick" partOfSpeech="a"/>
  <Sense id="lexgraph-en-quick-a.i5356" synset="lexgraph-en-concept.i5356"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-rain-n"><Lemma writtenForm="rain" partOfSpeech="n"/>
  <Sense id="lexgraph-en-rain-n.i98034" synset="lexgraph-en-concept.i98034"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reach-v"><Lemma writtenForm="reach" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reach-v.sense" synset="lexgraph-en-reach-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reverse-v"><Lemma writtenForm="reverse" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reverse-v.sense" synset="lexgraph-en-reverse-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-similar-a"><Lemma writtenForm="similar" partOfSpeech="a"/>
  <Sense id="lexgraph-en-similar-a.i11351" synset="lexgraph-en-concept.i11351"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-site-n"><Lemma writtenForm="site" partOfSpeech="n"/>
  <Sense id="lexgraph-en-site-n.i82434" synset="lexgraph-en-concept.i82434"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-spread-v"><Lemma writtenForm="spread" partOfSpeech="v"/>
  <Sense id="lexgraph-en-spread-v.sense" synset="lexgraph-en-spread-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-steady-a"><Lemma writtenForm="steady" partOfSpeech="a"/>
  <Sense id="lexgraph-en-steady-a.i12746" synset="lexgraph-en-concept.i12746"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-stop-v"><Lemma writtenForm="stop" partOfSpeech="v"/>
  <Sense id="lexgraph-en-stop-v.sense" synset="lexgraph-en-stop-v.sense.synset"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-take-v"><Lemma writtenForm="take" partOfSpeech="v"/>
  <Sense id="lexgraph-en-take-v.sense" synset="lexgraph-en-take-v.sense.synset"/>
  <Sense id="lexgraph-en-take-v.i22577" synset="lexgraph-en-concept.i22577"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-torrential-a"><Lemma writtenForm="torrential" partOfSpeech="a"/>
  <Sense id="lexgraph-en-torrential-a.i76" synset="lexgraph-en-concept.i76"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-wash__away-v"><Lemma writtenForm="wash away" partOfSpeech="v"/>
  <Sense id="lexgraph-en-wash__away-v.i24533" synset="lexgraph-en-concept.i24533"/></LexicalEntry>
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
<LexicalEntry id="lexgraph-en-think-v"><Lemma writtenForm="think" partOfSpeech="v"/>
  <Sense id="lexgraph-en-think-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-cogitate-v"><Lemma writtenForm="cogitate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-cogitate-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-cerebrate-v"><Lemma writtenForm="cerebrate" partOfSpeech="v"/>
  <Sense id="lexgraph-en-cerebrate-v.i24893" synset="lexgraph-en-concept.i24893"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-reason-v"><Lemma writtenForm="reason" partOfSpeech="v"/>
  <Sense id="lexgraph-en-reason-v.i24906" synset="lexgraph-en-concept.i24906"/>
  <Sense id="lexgraph-en-reason-v.i25553" synset="lexgraph-en-concept.i25553"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-argue-v"><Lemma writtenForm="argue" partOfSpeech="v"/>
  <Sense id="lexgraph-en-argue-v.i25553" synset="lexgraph-en-concept.i25553"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-present-v"><Lemma writtenForm="present" partOfSpeech="v"/>
  <Sense id="lexgraph-en-present-v.i25556" synset="lexgraph-en-concept.i25556"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-represent-v"><Lemma writtenForm="represent" partOfSpeech="v"/>
  <Sense id="lexgraph-en-represent-v.i25556" synset="lexgraph-en-concept.i25556"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-lay__out-v"><Lemma writtenForm="lay out" partOfSpeech="v"/>
  <Sense id="lexgraph-en-lay__out-v.i25556" synset="lexgraph-en-concept.i25556"/></LexicalEntry>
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
<LexicalEntry id="lexgraph-en-express-v"><Lemma writtenForm="express" partOfSpeech="v"/>
  <Sense id="lexgraph-en-express-v.i26308" synset="lexgraph-en-concept.i26308"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-verbalize-v"><Lemma writtenForm="verbalize" partOfSpeech="v"/>
  <Sense id="lexgraph-en-verbalize-v.i26308" synset="lexgraph-en-concept.i26308"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-verbalise-v"><Lemma writtenForm="verbalise" partOfSpeech="v"/>
  <Sense id="lexgraph-en-verbalise-v.i26308" synset="lexgraph-en-concept.i26308"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-utter-v"><Lemma writtenForm="utter" partOfSpeech="v"/>
  <Sense id="lexgraph-en-utter-v.i26308" synset="lexgraph-en-concept.i26308"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-give__tongue__to-v"><Lemma writtenForm="give tongue to" partOfSpeech="v"/>
  <Sense id="lexgraph-en-give__tongue__to-v.i26308" synset="lexgraph-en-concept.i26308"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-state-v"><Lemma writtenForm="state" partOfSpeech="v"/>
  <Sense id="lexgraph-en-state-v.i26632" synset="lexgraph-en-concept.i26632"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-say-v"><Lemma writtenForm="say" partOfSpeech="v"/>
  <Sense id="lexgraph-en-say-v.i26632" synset="lexgraph-en-concept.i26632"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-tell-v"><Lemma writtenForm="tell" partOfSpeech="v"/>
  <Sense id="lexgraph-en-tell-v.i26632" synset="lexgraph-en-concept.i26632"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-transport-v"><Lemma writtenForm="transport" partOfSpeech="v"/>
  <Sense id="lexgraph-en-transport-v.i28975" synset="lexgraph-en-concept.i28975"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-carry-v"><Lemma writtenForm="carry" partOfSpeech="v"/>
  <Sense id="lexgraph-en-carry-v.i28975" synset="lexgraph-en-concept.i28975"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-travel-v"><Lemma writtenForm="travel" partOfSpeech="v"/>
  <Sense id="lexgraph-en-travel-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-go-v"><Lemma writtenForm="go" partOfSpeech="v"/>
  <Sense id="lexgraph-en-go-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-move-v"><Lemma writtenForm="move" partOfSpeech="v"/>
  <Sense id="lexgraph-en-move-v.i30898" synset="lexgraph-en-concept.i30898"/>
  <Sense id="lexgraph-en-move-v.i30960" synset="lexgraph-en-concept.i30960"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-locomote-v"><Lemma writtenForm="locomote" partOfSpeech="v"/>
  <Sense id="lexgraph-en-locomote-v.i30898" synset="lexgraph-en-concept.i30898"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-displace-v"><Lemma writtenForm="displace" partOfSpeech="v"/>
  <Sense id="lexgraph-en-displace-v.i30960" synset="lexgraph-en-concept.i30960"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-entity-n"><Lemma writtenForm="entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-entity-n.i35545" synset="lexgraph-en-concept.i35545"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-physical__entity-n"><Lemma writtenForm="physical entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-physical__entity-n.i35546" synset="lexgraph-en-concept.i35546"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-abstraction-n"><Lemma writtenForm="abstraction" partOfSpeech="n"/>
  <Sense id="lexgraph-en-abstraction-n.i35547" synset="lexgraph-en-concept.i35547"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-abstract__entity-n"><Lemma writtenForm="abstract entity" partOfSpeech="n"/>
  <Sense id="lexgraph-en-abstract__entity-n.i35547" synset="lexgraph-en-concept.i35547"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-object-n"><Lemma writtenForm="object" partOfSpeech="n"/>
  <Sense id="lexgraph-en-object-n.i35549" synset="lexgraph-en-concept.i35549"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-physical__object-n"><Lemma writtenForm="physical object" partOfSpeech="n"/>
  <Sense id="lexgraph-en-physical__object-n.i35549" synset="lexgraph-en-concept.i35549"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-psychological__feature-n"><Lemma writtenForm="psychological feature" partOfSpeech="n"/>
  <Sense id="lexgraph-en-psychological__feature-n.i35574" synset="lexgraph-en-concept.i35574"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-location-n"><Lemma writtenForm="location" partOfSpeech="n"/>
  <Sense id="lexgraph-en-location-n.i35580" synset="lexgraph-en-concept.i35580"/></LexicalEntry>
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
<LexicalEntry id="lexgraph-en-geographical__area-n"><Lemma writtenForm="geographical area" partOfSpeech="n"/>
  <Sense id="lexgraph-en-geographical__area-n.i82045" synset="lexgraph-en-concept.i82045"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-geographic__area-n"><Lemma writtenForm="geographic area" partOfSpeech="n"/>
  <Sense id="lexgraph-en-geographic__area-n.i82045" synset="lexgraph-en-concept.i82045"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-geographical__region-n"><Lemma writtenForm="geographical region" partOfSpeech="n"/>
  <Sense id="lexgraph-en-geographical__region-n.i82045" synset="lexgraph-en-concept.i82045"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-geographic__region-n"><Lemma writtenForm="geographic region" partOfSpeech="n"/>
  <Sense id="lexgraph-en-geographic__region-n.i82045" synset="lexgraph-en-concept.i82045"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-region-n"><Lemma writtenForm="region" partOfSpeech="n"/>
  <Sense id="lexgraph-en-region-n.i82339" synset="lexgraph-en-concept.i82339"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-tract-n"><Lemma writtenForm="tract" partOfSpeech="n"/>
  <Sense id="lexgraph-en-tract-n.i82519" synset="lexgraph-en-concept.i82519"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-piece__of__land-n"><Lemma writtenForm="piece of land" partOfSpeech="n"/>
  <Sense id="lexgraph-en-piece__of__land-n.i82519" synset="lexgraph-en-concept.i82519"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-piece__of__ground-n"><Lemma writtenForm="piece of ground" partOfSpeech="n"/>
  <Sense id="lexgraph-en-piece__of__ground-n.i82519" synset="lexgraph-en-concept.i82519"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-parcel__of__land-n"><Lemma writtenForm="parcel of land" partOfSpeech="n"/>
  <Sense id="lexgraph-en-parcel__of__land-n.i82519" synset="lexgraph-en-concept.i82519"/></LexicalEntry>
<LexicalEntry id="lexgraph-en-parcel-n"><Lemma writtenForm="parcel" partOfSpeech="n"/>
  <Sense id="lexgraph-en-parcel-n.i82519" synset="lexgraph-en-concept.i82519"/></LexicalEntry>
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
<Synset id="lexgraph-en-concept.i32134" ili="i32134" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i28975"/></Synset>
<Synset id="lexgraph-en-come-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i36266" ili="i36266" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i36259"/></Synset>
<Synset id="lexgraph-en-concept.i26092" ili="i26092" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i25553"/></Synset>
<Synset id="lexgraph-en-concept.i24018" ili="i24018" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i23926"/></Synset>
<Synset id="lexgraph-en-concept.i4128" ili="i4128" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i34493" ili="i34493" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i22813" ili="i22813" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22389"/></Synset>
<Synset id="lexgraph-en-concept.i30891" ili="i30891" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30898"/></Synset>
<Synset id="lexgraph-en-fall-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i5532" ili="i5532" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i26243" ili="i26243" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26202"/></Synset>
<Synset id="lexgraph-en-concept.i6163" ili="i6163" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6939" ili="i6939" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6483" ili="i6483" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i6491" ili="i6491" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-make-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i5541" ili="i5541" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-play-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i5356" ili="i5356" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i98034" ili="i98034" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98000"/></Synset>
<Synset id="lexgraph-en-reach-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-reverse-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i11351" ili="i11351" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i82434" ili="i82434" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82519"/></Synset>
<Synset id="lexgraph-en-spread-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i12746" ili="i12746" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-stop-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-take-v.sense.synset" ili="" partOfSpeech="v"></Synset>
<Synset id="lexgraph-en-concept.i76" ili="i76" partOfSpeech="a"></Synset>
<Synset id="lexgraph-en-concept.i24533" ili="i24533" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22577"/></Synset>
<Synset id="lexgraph-en-concept.i22325" ili="i22325" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22558"/></Synset>
<Synset id="lexgraph-en-concept.i22389" ili="i22389" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22813"/></Synset>
<Synset id="lexgraph-en-concept.i22469" ili="i22469" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22558"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i23926"/></Synset>
<Synset id="lexgraph-en-concept.i22558" ili="i22558" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i22469"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22325"/></Synset>
<Synset id="lexgraph-en-concept.i22577" ili="i22577" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24533"/></Synset>
<Synset id="lexgraph-en-concept.i23926" ili="i23926" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i22469"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24018"/></Synset>
<Synset id="lexgraph-en-concept.i24893" ili="i24893" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i24906"/></Synset>
<Synset id="lexgraph-en-concept.i24906" ili="i24906" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24893"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26246"/></Synset>
<Synset id="lexgraph-en-concept.i25553" ili="i25553" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i25556"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26092"/></Synset>
<Synset id="lexgraph-en-concept.i25556" ili="i25556" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i25553"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26632"/></Synset>
<Synset id="lexgraph-en-concept.i26198" ili="i26198" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26246"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26202"/></Synset>
<Synset id="lexgraph-en-concept.i26202" ili="i26202" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26198"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26243"/></Synset>
<Synset id="lexgraph-en-concept.i26246" ili="i26246" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26198"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i24906"/></Synset>
<Synset id="lexgraph-en-concept.i26308" ili="i26308" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i26632"/></Synset>
<Synset id="lexgraph-en-concept.i26632" ili="i26632" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i25556"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i26308"/></Synset>
<Synset id="lexgraph-en-concept.i28975" ili="i28975" partOfSpeech="v"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i30960"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i32134"/></Synset>
<Synset id="lexgraph-en-concept.i30898" ili="i30898" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i30891"/></Synset>
<Synset id="lexgraph-en-concept.i30960" ili="i30960" partOfSpeech="v"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i28975"/></Synset>
<Synset id="lexgraph-en-concept.i35545" ili="i35545" partOfSpeech="n"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35546"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35547"/></Synset>
<Synset id="lexgraph-en-concept.i35546" ili="i35546" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35549"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35587"/></Synset>
<Synset id="lexgraph-en-concept.i35547" ili="i35547" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35545"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35574"/></Synset>
<Synset id="lexgraph-en-concept.i35549" ili="i35549" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35546"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35580"/></Synset>
<Synset id="lexgraph-en-concept.i35574" ili="i35574" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35547"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35586"/></Synset>
<Synset id="lexgraph-en-concept.i35580" ili="i35580" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35549"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i82339"/></Synset>
<Synset id="lexgraph-en-concept.i35586" ili="i35586" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35574"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35588"/></Synset>
<Synset id="lexgraph-en-concept.i35587" ili="i35587" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35546"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35595"/></Synset>
<Synset id="lexgraph-en-concept.i35588" ili="i35588" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35586"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i35610"/></Synset>
<Synset id="lexgraph-en-concept.i35595" ili="i35595" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35587"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97550"/></Synset>
<Synset id="lexgraph-en-concept.i35610" ili="i35610" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35588"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i36259"/></Synset>
<Synset id="lexgraph-en-concept.i36259" ili="i36259" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35610"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i36266"/></Synset>
<Synset id="lexgraph-en-concept.i82045" ili="i82045" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82339"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i82519"/></Synset>
<Synset id="lexgraph-en-concept.i82339" ili="i82339" partOfSpeech="n"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i82045"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35580"/></Synset>
<Synset id="lexgraph-en-concept.i82519" ili="i82519" partOfSpeech="n"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i82434"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i82045"/></Synset>
<Synset id="lexgraph-en-concept.i97550" ili="i97550" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i35595"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97597"/></Synset>
<Synset id="lexgraph-en-concept.i97597" ili="i97597" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97550"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i97626"/></Synset>
<Synset id="lexgraph-en-concept.i97626" ili="i97626" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97597"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98170"/></Synset>
<Synset id="lexgraph-en-concept.i98000" ili="i98000" partOfSpeech="n"><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i98170"/><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98034"/></Synset>
<Synset id="lexgraph-en-concept.i98170" ili="i98170" partOfSpeech="n"><SynsetRelation relType="hyponym" target="lexgraph-en-concept.i98000"/><SynsetRelation relType="hypernym" target="lexgraph-en-concept.i97626"/></Synset>
</Lexicon>
</LexicalResource>
