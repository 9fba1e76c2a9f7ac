<?xml version="1.0" encoding="UTF-8"?>
<lexicographicResource xmlns="http://docs.oasis-open.org/lexidma/ns/dmlex-1.0" langCode="en" title="The lexgraph sample lexicon" uri="https://example.org/lexicon/en/">
<entry id="bring-v"><headword>bring</headword><partOfSpeech tag="verb"/>
  <sense id="bring-v.i28923"><indicator>cause to come into a particular state</indicator><definition><text>cause to come into a particular state or condition</text></definition></sense>
</entry>
<entry id="come-v"><headword>come</headword><partOfSpeech tag="verb"/>
  <sense id="come-v.i30956"><indicator>move towards or arrive</indicator><definition><text>move toward, travel toward something or somebody or approach something or somebody</text></definition></sense>
</entry>
<entry id="decision-n"><headword>decision</headword><partOfSpeech tag="noun"/>
  <sense id="decision-n.i36266"><indicator>choice or ruling</indicator><definition><text>the act of making up your mind about something</text></definition>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 314, document library, sentence library-4"><text>The leader of the council said that she had never <collocateMarker lemma="make">made<label tag="Oper1"/></collocateMarker> a more <collocateMarker lemma="difficult">difficult<label tag="Magn"/></collocateMarker> <headwordMarker>decision</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3702, document drought, sentence drought-7"><text>One of them has made the <collocateMarker lemma="difficult">difficult<label tag="Magn"/></collocateMarker> <headwordMarker>decision</headwordMarker> to part with a flock of sheep that his grandfather bred.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 6194, document rescue, sentence rescue-11"><text>Fear grips even experienced climbers, and it leads them to <collocateMarker lemma="make">make<label tag="Oper1"/></collocateMarker> <collocateMarker lemma="hasty">hasty<label tag="AntiVer"/></collocateMarker> <headwordMarker>decisions</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 4253, document houses, sentence houses-11"><text>A housing charity, which gives free advice on Thursdays, has one piece of advice for them: pay attention to the monthly cost, and do not make a <collocateMarker lemma="hasty">hasty<label tag="AntiVer"/></collocateMarker> <headwordMarker>decision</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3097, document bicycles, sentence bicycles-14"><text>Yet she calls the move the <collocateMarker lemma="good">best<label tag="Bon"/></collocateMarker> <headwordMarker>decision</headwordMarker> that they ever made.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 2210, document hospital, sentence hospital-4"><text>The new director took control in the autumn and made three <collocateMarker lemma="quick">quick</collocateMarker> <headwordMarker>decisions</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 2826, document turbines, sentence turbines-11"><text>The minister will <collocateMarker lemma="make">make<label tag="Oper1"/></collocateMarker> the final <headwordMarker>decision</headwordMarker>, probably in the autumn.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 4095, document houses, sentence houses-2"><text>Agents say that buyers are taking longer to <collocateMarker lemma="reach">reach<label tag="Oper1"/></collocateMarker> a <headwordMarker>decision</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 273, document library, sentence library-2"><text>After four hours of heated debate, the members <collocateMarker lemma="reach">reached<label tag="Oper1"/></collocateMarker> a <headwordMarker>decision</headwordMarker> shortly before midnight.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 1027, document bread, sentence bread-4"><text>The owner of a corner shop said that she had <collocateMarker lemma="take">taken<label tag="Oper1"/></collocateMarker> the <headwordMarker>decision</headwordMarker> with a heavy heart.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 467, document library, sentence library-12"><text>They intend to launch a campaign this weekend, and they hope to put pressure on the members before the final <headwordMarker>decision</headwordMarker> is <collocateMarker lemma="take">taken<label tag="Oper1"/></collocateMarker> in the spring.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3360, document school, sentence school-1"><text>The council has <collocateMarker lemma="reverse">reversed<label tag="LiquFunc0"/></collocateMarker> its <headwordMarker>decision</headwordMarker> to close the village school.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3564, document school, sentence school-12"><text>Nevertheless, the result has raised hopes in two other villages, where parents are asking the council to <collocateMarker lemma="reverse">reverse<label tag="LiquFunc0"/></collocateMarker> similar <headwordMarker>decisions</headwordMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 6472, document railway, sentence railway-10"><text>That <headwordMarker>decision</headwordMarker> has now been <collocateMarker lemma="reverse">reversed<label tag="LiquFunc0"/></collocateMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3932, document regatta, sentence regatta-6"><text>Her <headwordMarker>decision</headwordMarker> <collocateMarker lemma="play">played</collocateMarker> a key role in the result.</text></example>
  </sense>
</entry>
<entry id="delay-v"><headword>delay</headword><partOfSpeech tag="verb"/>
  <sense id="delay-v.i24018"><indicator>make late</indicator><definition><text>cause to be slowed down or delayed</text></definition></sense>
</entry>
<entry id="difficult-a"><headword>difficult</headword><partOfSpeech tag="adjective"/>
  <sense id="difficult-a.i4128"><indicator>not easy</indicator><definition><text>not easy; requiring great physical or mental effort to accomplish or comprehend or endure</text></definition></sense>
</entry>
<entry id="dry-v"><headword>dry</headword><partOfSpeech tag="verb"/>
  <sense id="dry-v.i22813"><indicator>make or become dry</indicator><definition><text>remove the moisture from and make dry</text></definition></sense>
</entry>
<entry id="ease-v"><headword>ease</headword><partOfSpeech tag="verb"/>
  <sense id="ease-v.i30801"><indicator>lessen the intensity of or calm</indicator><definition><text>lessen the intensity of or calm</text></definition></sense>
</entry>
<entry id="fall-v"><headword>fall</headword><partOfSpeech tag="verb"/>
  <sense id="fall-v.i31590"><indicator>drop down</indicator><definition><text>descend in free fall under the influence of gravity</text></definition></sense>
</entry>
<entry id="forecast-v"><headword>forecast</headword><partOfSpeech tag="verb"/>
  <sense id="forecast-v.i26243"><indicator>predict in advance</indicator><definition><text>predict in advance</text></definition></sense>
</entry>
<entry id="good-a"><headword>good</headword><partOfSpeech tag="adjective"/>
  <sense id="good-a.i6163"><indicator>of high quality</indicator><definition><text>having desirable or positive qualities especially those suitable for a thing specified</text></definition></sense>
</entry>
<entry id="hasty-a"><headword>hasty</headword><partOfSpeech tag="adjective"/>
  <sense id="hasty-a.i6940"><indicator>done with very great haste</indicator><definition><text>done with very great haste and without due deliberation</text></definition></sense>
</entry>
<entry id="heavy-a"><headword>heavy</headword><partOfSpeech tag="adjective"/>
  <sense id="heavy-a.i6483"><indicator>of great weight or force</indicator><definition><text>of comparatively great physical weight or density</text></definition></sense>
</entry>
<entry id="light-a"><headword>light</headword><partOfSpeech tag="adjective"/>
  <sense id="light-a.i6491"><indicator>not heavy or intense</indicator><definition><text>of comparatively little physical weight or density</text></definition></sense>
</entry>
<entry id="make-v"><headword>make</headword><partOfSpeech tag="verb"/>
  <sense id="make-v.i29849"><indicator>create or produce</indicator><definition><text>make or cause to be or to become</text></definition></sense>
</entry>
<entry id="play-v"><headword>play</headword><partOfSpeech tag="verb"/>
  <sense id="play-v.i30364"><indicator>perform music or a role</indicator><definition><text>play on an instrument</text></definition></sense>
</entry>
<entry id="quick-a"><headword>quick</headword><partOfSpeech tag="adjective"/>
  <sense id="quick-a.i5356"><indicator>fast</indicator><definition><text>accomplished rapidly and without delay</text></definition></sense>
</entry>
<entry id="rain-n"><headword>rain</headword><partOfSpeech tag="noun"/>
  <sense id="rain-n.i98034"><indicator>water falling from clouds</indicator><definition><text>water falling in drops from vapor condensed in the atmosphere</text></definition>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 5164, document moths, sentence moths-3"><text>Students counted caterpillars in the hedges every week, even when <collocateMarker lemma="heavy">heavy<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> was <collocateMarker lemma="fall">falling<label tag="Func0"/></collocateMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3857, document regatta, sentence regatta-2"><text><collocateMarker lemma="heavy">Heavy<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> <collocateMarker lemma="delay">delayed</collocateMarker> the final for an hour.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3811, document drought, sentence drought-13"><text>Even <collocateMarker lemma="heavy">heavy<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> would now <collocateMarker lemma="come">come<label tag="IncepFunc0"/></collocateMarker> too late to solve the problem.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 4335, document storm, sentence storm-2"><text>Strong winds tore boats from their moorings, and <collocateMarker lemma="torrential">torrential<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> <collocateMarker lemma="fall">fell<label tag="Func0"/></collocateMarker> for nine hours.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 4537, document storm, sentence storm-13"><text>Workers are already making good progress, although <collocateMarker lemma="torrential">torrential<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> is <collocateMarker lemma="forecast">forecast<label tag="Real2"/></collocateMarker> again for Monday.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 1245, document football, sentence football-3"><text>By the interval they were three ahead, and a <collocateMarker lemma="steady">steady<label tag="Magn"/></collocateMarker> <headwordMarker>rain</headwordMarker> was <collocateMarker lemma="fall">falling<label tag="Func0"/></collocateMarker> on a silent crowd.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 2014, document seedlings, sentence seedlings-7"><text>A <collocateMarker lemma="light">light<label tag="AntiMagn"/></collocateMarker> <headwordMarker>rain</headwordMarker> does more good than an hour with the hose, whereas heavy <headwordMarker>rain</headwordMarker> simply <collocateMarker lemma="wash away">washes<label tag="Involv"/></collocateMarker> the seed away.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3626, document drought, sentence drought-3"><text>Dark clouds raised hopes on Sunday, but they <collocateMarker lemma="bring">brought<label tag="CausFunc0"/></collocateMarker> only <collocateMarker lemma="light">light<label tag="AntiMagn"/></collocateMarker> <headwordMarker>rain</headwordMarker> that <collocateMarker lemma="dry">dried<label tag="FinFunc0"/></collocateMarker> as it landed.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 522, document forecast, sentence forecast-2"><text><collocateMarker lemma="light">Light<label tag="AntiMagn"/></collocateMarker> <headwordMarker>rain</headwordMarker> will fall along the coast on Monday afternoon, but most inland places should stay dry.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 3869, document regatta, sentence regatta-3"><text>When the <headwordMarker>rain</headwordMarker> <collocateMarker lemma="stop">stopped<label tag="FinFunc0"/></collocateMarker> and the wind dropped, the river lay as flat as a table.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 153, document flood, sentence flood-8"><text>Engineers will carry out an inspection of the bridge as soon as the <headwordMarker>rain</headwordMarker> <collocateMarker lemma="stop">stops<label tag="FinFunc0"/></collocateMarker>.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 4418, document storm, sentence storm-7"><text>Hope was fading when the <headwordMarker>rain</headwordMarker> <collocateMarker lemma="ease">eased<label tag="IncepPredMinus"/></collocateMarker> at dawn and a lookout saw a flare.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 662, document forecast, sentence forecast-9"><text>The <headwordMarker>rain</headwordMarker> will <collocateMarker lemma="ease">ease<label tag="IncepPredMinus"/></collocateMarker> on Thursday morning, and the wind will drop soon afterwards.</text></example>
    <example sourceIdentity="sample.conllu" sourceElaboration="line 573, document forecast, sentence forecast-5"><text>Strong winds will blow from the west for most of the day, and heavy <headwordMarker>rain</headwordMarker> will <collocateMarker lemma="spread">spread<label tag="IncepPredPlus"/></collocateMarker> to the hills by evening.</text></example>
  </sense>
</entry>
<entry id="reach-v"><headword>reach</headword><partOfSpeech tag="verb"/>
  <sense id="reach-v.i31843"><indicator>arrive at or extend to</indicator><definition><text>reach a destination, either real or abstract</text></definition></sense>
</entry>
<entry id="reverse-v"><headword>reverse</headword><partOfSpeech tag="verb"/>
  <sense id="reverse-v.i22413"><indicator>change to the contrary</indicator><definition><text>change to the contrary</text></definition></sense>
</entry>
<entry id="spread-v"><headword>spread</headword><partOfSpeech tag="verb"/>
  <sense id="spread-v.i28609"><indicator>reach more places or people</indicator><definition><text>become distributed or widespread</text></definition></sense>
</entry>
<entry id="steady-a"><headword>steady</headword><partOfSpeech tag="adjective"/>
  <sense id="steady-a.i12746"><indicator>regular or firm</indicator><definition><text>not subject to change or variation especially in behavior</text></definition></sense>
</entry>
<entry id="stop-v"><headword>stop</headword><partOfSpeech tag="verb"/>
  <sense id="stop-v.i31006"><indicator>halt or cease</indicator><definition><text>come to a halt, stop moving</text></definition></sense>
</entry>
<entry id="take-v"><headword>take</headword><partOfSpeech tag="verb"/>
  <sense id="take-v.i24872"><indicator>accept or interpret</indicator><definition><text>interpret something in a certain way; convey a particular meaning or impression</text></definition></sense>
</entry>
<entry id="torrential-a"><headword>torrential</headword><partOfSpeech tag="adjective"/>
  <sense id="torrential-a.i3338"><indicator>resembling a torrent in force and abundance</indicator><definition><text>resembling a torrent in force and abundance</text></definition></sense>
</entry>
<entry id="wash__away-v"><headword>wash away</headword><partOfSpeech tag="verb"/>
  <sense id="wash__away-v.i24533"><indicator>remove by the application of water</indicator><definition><text>remove by the application of water or other liquid and soap or some other cleaning agent</text></definition></sense>
</entry>
<labelTag tag="Oper1" typeTag="lexicalFunction"><description>to do it</description><sameAs uri="https://w3id.org/lexgraph/ontology#Oper1"/></labelTag>
<labelTag tag="CausFunc0" typeTag="lexicalFunction"><description>to bring it about</description><sameAs uri="https://w3id.org/lexgraph/ontology#CausFunc0"/></labelTag>
<labelTag tag="LiquFunc0" typeTag="lexicalFunction"><description>to put an end to it</description><sameAs uri="https://w3id.org/lexgraph/ontology#LiquFunc0"/></labelTag>
<labelTag tag="Real2" typeTag="lexicalFunction"><description>to respond as it asks</description><sameAs uri="https://w3id.org/lexgraph/ontology#Real2"/></labelTag>
<labelTag tag="Func0" typeTag="lexicalFunction"><description>it happens</description><sameAs uri="https://w3id.org/lexgraph/ontology#Func0"/></labelTag>
<labelTag tag="IncepFunc0" typeTag="lexicalFunction"><description>it begins</description><sameAs uri="https://w3id.org/lexgraph/ontology#IncepFunc0"/></labelTag>
<labelTag tag="FinFunc0" typeTag="lexicalFunction"><description>it ends</description><sameAs uri="https://w3id.org/lexgraph/ontology#FinFunc0"/></labelTag>
<labelTag tag="IncepPredPlus" typeTag="lexicalFunction"><description>it grows</description><sameAs uri="https://w3id.org/lexgraph/ontology#IncepPredPlus"/></labelTag>
<labelTag tag="IncepPredMinus" typeTag="lexicalFunction"><description>it lessens</description><sameAs uri="https://w3id.org/lexgraph/ontology#IncepPredMinus"/></labelTag>
<labelTag tag="Involv" typeTag="lexicalFunction"><description>it affects something</description><sameAs uri="https://w3id.org/lexgraph/ontology#Involv"/></labelTag>
<labelTag tag="Magn" typeTag="lexicalFunction"><description>intense</description><sameAs uri="https://w3id.org/lexgraph/ontology#Magn"/></labelTag>
<labelTag tag="AntiMagn" typeTag="lexicalFunction"><description>slight</description><sameAs uri="https://w3id.org/lexgraph/ontology#AntiMagn"/></labelTag>
<labelTag tag="Bon" typeTag="lexicalFunction"><description>good</description><sameAs uri="https://w3id.org/lexgraph/ontology#Bon"/></labelTag>
<labelTag tag="AntiVer" typeTag="lexicalFunction"><description>not as it should be</description><sameAs uri="https://w3id.org/lexgraph/ontology#AntiVer"/></labelTag>
<labelTypeTag tag="lexicalFunction"><description>What a collocate means with its base</description></labelTypeTag>
<labelTypeTag tag="frame"><description>The complements that a verb takes</description></labelTypeTag>
<partOfSpeechTag tag="adjective"><description>adjective</description><sameAs uri="http://www.lexinfo.net/ontology/3.0/lexinfo#adjective"/></partOfSpeechTag>
<partOfSpeechTag tag="noun"><description>noun</description><sameAs uri="http://www.lexinfo.net/ontology/3.0/lexinfo#noun"/></partOfSpeechTag>
<partOfSpeechTag tag="verb"><description>verb</description><sameAs uri="http://www.lexinfo.net/ontology/3.0/lexinfo#verb"/></partOfSpeechTag>
<sourceIdentityTag tag="The lexgraph sample lexicon"><description>Licence: https://opensource.org/license/mit Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit). Senses and lexical functions were assigned by a model, except where an editor decided them. Senses adapted from: WordNet 3.0 Copyright 2006 by Princeton University (WordNet 3.0 licence, https://wordnet.princeton.edu/license-and-commercial-use). Concepts&apos; ids adapted from: Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016) (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/). WordNet Release 3.0. This software and database is being provided to you, the LICENSEE, by Princeton University under the following license. By obtaining, using and/or copying this software and database, you agree that you have read, understood, and will comply with these terms and conditions.: Permission to use, copy, modify and distribute this software and database and its documentation for any purpose and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright notice and statements, including the disclaimer, and that the same appear on ALL copies of the software, database and documentation, including modifications that you make for internal use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. THIS SOFTWARE AND DATABASE IS PROVIDED &quot;AS IS&quot; AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANTABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to distribution of the software and/or database. Title to copyright in this software, database and any associated documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.</description></sourceIdentityTag>
<sourceIdentityTag tag="sample.conllu"></sourceIdentityTag>
<relation type="Magn"><description>difficult decision (frequency 2, logDice 12.42, G² 14.63)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="difficult-a.i4128" role="collocate"/></relation>
<relation type="AntiVer"><description>hasty decision (frequency 2, logDice 12.42, G² 14.63)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="hasty-a.i6940" role="collocate"/></relation>
<relation type="Bon"><description>best decision (frequency 1, logDice 11.0, G² 2.06)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="good-a.i6163" role="collocate"/></relation>
<relation type="adjective_noun"><description>quick decisions (frequency 1, logDice 11.54, G² 7.21)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="quick-a.i5356" role="collocate"/></relation>
<relation type="Oper1"><description>make a decision (frequency 10, logDice 12.49, G² 28.71)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="make-v.i29849" role="collocate"/></relation>
<relation type="Oper1"><description>reach a decision (frequency 2, logDice 11.3, G² 4.69)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="reach-v.i31843" role="collocate"/></relation>
<relation type="Oper1"><description>take the decision (frequency 2, logDice 10.57, G² 0.97)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="take-v.i24872" role="collocate"/></relation>
<relation type="LiquFunc0"><description>reverse one&apos;s decision (frequency 3, logDice 12.19, G² 20.09)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="reverse-v.i22413" role="collocate"/></relation>
<relation type="subject_verb"><description>the decision plays (frequency 1, logDice 11.54, G² 7.52)</description>
  <member ref="decision-n.i36266" role="base"/><member ref="play-v.i30364" role="collocate"/></relation>
<relation type="Magn"><description>heavy rain (frequency 7, logDice 13.05, G² 31.48)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="heavy-a.i6483" role="collocate"/></relation>
<relation type="Magn"><description>torrential rain (frequency 2, logDice 12.09, G² 13.47)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="torrential-a.i3338" role="collocate"/></relation>
<relation type="Magn"><description>steady rain (frequency 1, logDice 11.0, G² 2.98)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="steady-a.i12746" role="collocate"/></relation>
<relation type="AntiMagn"><description>light rain (frequency 3, logDice 12.42, G² 13.86)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="light-a.i6491" role="collocate"/></relation>
<relation type="Func0"><description>rain falls (frequency 6, logDice 12.63, G² 21.64)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="fall-v.i31590" role="collocate"/></relation>
<relation type="FinFunc0"><description>the rain stops (frequency 2, logDice 11.75, G² 9.46)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="stop-v.i31006" role="collocate"/></relation>
<relation type="FinFunc0"><description>rain dries (frequency 1, logDice 10.91, G² 6.54)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="dry-v.i22813" role="collocate"/></relation>
<relation type="IncepPredMinus"><description>the rain eases (frequency 2, logDice 11.68, G² 7.8)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="ease-v.i30801" role="collocate"/></relation>
<relation type="IncepFunc0"><description>rain comes (frequency 1, logDice 10.48, G² 1.25)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="come-v.i30956" role="collocate"/></relation>
<relation type="IncepPredPlus"><description>rain spreads (frequency 1, logDice 10.83, G² 3.84)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="spread-v.i28609" role="collocate"/></relation>
<relation type="Involv"><description>rain washes away (frequency 1, logDice 10.91, G² 6.54)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="wash__away-v.i24533" role="collocate"/></relation>
<relation type="subject_verb"><description>rain delays (frequency 1, logDice 10.91, G² 6.54)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="delay-v.i24018" role="collocate"/></relation>
<relation type="CausFunc0"><description>bring rain (frequency 1, logDice 12.68, G² 7.72)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="bring-v.i28923" role="collocate"/></relation>
<relation type="Real2"><description>forecast rain (frequency 1, logDice 13.42, G² 11.53)</description>
  <member ref="rain-n.i98034" role="base"/><member ref="forecast-v.i26243" role="collocate"/></relation>
<relationType type="Oper1"><description>to do it. A support verb whose subject is the base&apos;s first participant: make a decision, have a cold.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Oper1"/></relationType>
<relationType type="CausFunc0"><description>to bring it about. Something causes it to exist: spark a debate, found a school.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#CausFunc0"/></relationType>
<relationType type="LiquFunc0"><description>to put an end to it. Something causes it to exist no longer: lift a ban, dispel doubts.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#LiquFunc0"/></relationType>
<relationType type="Real2"><description>to respond as it asks. The second participant does what it calls for: follow advice, meet a demand.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Real2"/></relationType>
<relationType type="Func0"><description>it happens. The base, as subject, exists or takes place: rain falls, silence reigns.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Func0"/></relationType>
<relationType type="IncepFunc0"><description>it begins. The base begins to exist: war breaks out.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#IncepFunc0"/></relationType>
<relationType type="FinFunc0"><description>it ends. The base ceases to exist: hope fades.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#FinFunc0"/></relationType>
<relationType type="IncepPredPlus"><description>it grows. The base becomes greater: prices soar.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#IncepPredPlus"/></relationType>
<relationType type="IncepPredMinus"><description>it lessens. The base becomes smaller: the wind drops.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#IncepPredMinus"/></relationType>
<relationType type="Involv"><description>it affects something. The base acts on something that is no participant of it: a storm hits a town.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Involv"/></relationType>
<relationType type="Magn"><description>intense. A high degree of the base: heavy rain, deny flatly, bore to tears.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Magn"/></relationType>
<relationType type="AntiMagn"><description>slight. A low degree of the base: light rain, faintly amused.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#AntiMagn"/></relationType>
<relationType type="Bon"><description>good. The usual praise of the base: a warm welcome.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#Bon"/></relationType>
<relationType type="AntiVer"><description>not as it should be. The base is improper or false: an empty promise.</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType><sameAs uri="https://w3id.org/lexgraph/ontology#AntiVer"/></relationType>
<relationType type="subject_verb"><description>subject + verb, with no lexical function</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType></relationType>
<relationType type="adjective_noun"><description>adjective + noun, with no lexical function</description><memberType role="base" type="sense" min="1" max="1" hint="navigate"></memberType><memberType role="collocate" type="sense" min="1" max="1" hint="navigate"></memberType></relationType>
</lexicographicResource>
