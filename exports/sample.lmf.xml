<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<LexiconExtension id="lexgraph-en" label="The lexgraph sample lexicon" language="en" email="" license="https://opensource.org/license/mit" version="20270104-122845-098e0b.0.7f1aad" dc:description="Licence: https://opensource.org/license/mit Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit). Senses and lexical functions were assigned by a model, except where an editor decided them. Senses adapted from: WordNet 3.0 Copyright 2006 by Princeton University (WordNet 3.0 licence, https://wordnet.princeton.edu/license-and-commercial-use). Concepts&apos; ids adapted from: Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016) (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/). WordNet Release 3.0. This software and database is being provided to you, the LICENSEE, by Princeton University under the following license. By obtaining, using and/or copying this software and database, you agree that you have read, understood, and will comply with these terms and conditions.: Permission to use, copy, modify and distribute this software and database and its documentation for any purpose and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright notice and statements, including the disclaimer, and that the same appear on ALL copies of the software, database and documentation, including modifications that you make for internal use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. THIS SOFTWARE AND DATABASE IS PROVIDED &quot;AS IS&quot; AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANTABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to distribution of the software and/or database. Title to copyright in this software, database and any associated documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.">
<Extends ref="lexgraph-en-base" version="20270104-122845-098e0b.0.7f1aad"/>
<ExternalLexicalEntry id="lexgraph-en-bring-v">
  <ExternalSense id="lexgraph-en-bring-v.i28923"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-come-v">
  <ExternalSense id="lexgraph-en-come-v.i30956"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-decision-n">
  <ExternalSense id="lexgraph-en-decision-n.i36266">
    <SenseRelation relType="other" dc:type="Magn" target="lexgraph-en-difficult-a.i4128" confidenceScore="0.97" status="unreviewed" note="difficult decision (frequency 2, logDice 12.42, G² 14.63)"/>
    <SenseRelation relType="other" dc:type="AntiVer" target="lexgraph-en-hasty-a.i6940" confidenceScore="0.96" status="unreviewed" note="hasty decision (frequency 2, logDice 12.42, G² 14.63)"/>
    <SenseRelation relType="other" dc:type="Bon" target="lexgraph-en-good-a.i6163" confidenceScore="0.94" status="unreviewed" note="best decision (frequency 1, logDice 11.0, G² 2.06)"/>
    <SenseRelation relType="other" dc:type="adjective_noun" target="lexgraph-en-quick-a.i5356" status="unreviewed" note="quick decisions (frequency 1, logDice 11.54, G² 7.21)"/>
    <SenseRelation relType="other" dc:type="Oper1" target="lexgraph-en-make-v.i29849" confidenceScore="0.97" status="unreviewed" note="make a decision (frequency 10, logDice 12.49, G² 28.71)"/>
    <SenseRelation relType="other" dc:type="Oper1" target="lexgraph-en-reach-v.i31843" confidenceScore="0.85" status="unreviewed" note="reach a decision (frequency 2, logDice 11.3, G² 4.69)"/>
    <SenseRelation relType="other" dc:type="Oper1" target="lexgraph-en-take-v.i24872" confidenceScore="0.95" status="unreviewed" note="take the decision (frequency 2, logDice 10.57, G² 0.97)"/>
    <SenseRelation relType="other" dc:type="LiquFunc0" target="lexgraph-en-reverse-v.i22413" confidenceScore="0.97" status="unreviewed" note="reverse one&apos;s decision (frequency 3, logDice 12.19, G² 20.09)"/>
    <SenseRelation relType="other" dc:type="subject_verb" target="lexgraph-en-play-v.i30364" status="unreviewed" note="the decision plays (frequency 1, logDice 11.54, G² 7.52)"/>
    <Example dc:source="sample.conllu, line 314, document library, sentence library-4">The leader of the council said that she had never made a more difficult decision.</Example>
    <Example dc:source="sample.conllu, line 3702, document drought, sentence drought-7">One of them has made the difficult decision to part with a flock of sheep that his grandfather bred.</Example>
    <Example dc:source="sample.conllu, line 6194, document rescue, sentence rescue-11">Fear grips even experienced climbers, and it leads them to make hasty decisions.</Example>
    <Example dc:source="sample.conllu, line 4253, document houses, sentence houses-11">A housing charity, which gives free advice on Thursdays, has one piece of advice for them: pay attention to the monthly cost, and do not make a hasty decision.</Example>
    <Example dc:source="sample.conllu, line 3097, document bicycles, sentence bicycles-14">Yet she calls the move the best decision that they ever made.</Example>
    <Example dc:source="sample.conllu, line 2210, document hospital, sentence hospital-4">The new director took control in the autumn and made three quick decisions.</Example>
    <Example dc:source="sample.conllu, line 2826, document turbines, sentence turbines-11">The minister will make the final decision, probably in the autumn.</Example>
    <Example dc:source="sample.conllu, line 4095, document houses, sentence houses-2">Agents say that buyers are taking longer to reach a decision.</Example>
    <Example dc:source="sample.conllu, line 273, document library, sentence library-2">After four hours of heated debate, the members reached a decision shortly before midnight.</Example>
    <Example dc:source="sample.conllu, line 1027, document bread, sentence bread-4">The owner of a corner shop said that she had taken the decision with a heavy heart.</Example>
    <Example dc:source="sample.conllu, line 467, document library, sentence library-12">They intend to launch a campaign this weekend, and they hope to put pressure on the members before the final decision is taken in the spring.</Example>
    <Example dc:source="sample.conllu, line 3360, document school, sentence school-1">The council has reversed its decision to close the village school.</Example>
    <Example dc:source="sample.conllu, line 3564, document school, sentence school-12">Nevertheless, the result has raised hopes in two other villages, where parents are asking the council to reverse similar decisions.</Example>
    <Example dc:source="sample.conllu, line 6472, document railway, sentence railway-10">That decision has now been reversed.</Example>
    <Example dc:source="sample.conllu, line 3932, document regatta, sentence regatta-6">Her decision played a key role in the result.</Example></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-delay-v">
  <ExternalSense id="lexgraph-en-delay-v.i24018"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-difficult-a">
  <ExternalSense id="lexgraph-en-difficult-a.i4128"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-dry-v">
  <ExternalSense id="lexgraph-en-dry-v.i22813"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-ease-v">
  <ExternalSense id="lexgraph-en-ease-v.i30801"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-fall-v">
  <ExternalSense id="lexgraph-en-fall-v.i31590"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-forecast-v">
  <ExternalSense id="lexgraph-en-forecast-v.i26243"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-good-a">
  <ExternalSense id="lexgraph-en-good-a.i6163"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-hasty-a">
  <ExternalSense id="lexgraph-en-hasty-a.i6940"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-heavy-a">
  <ExternalSense id="lexgraph-en-heavy-a.i6483"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-light-a">
  <ExternalSense id="lexgraph-en-light-a.i6491"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-make-v">
  <ExternalSense id="lexgraph-en-make-v.i29849"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-play-v">
  <ExternalSense id="lexgraph-en-play-v.i30364"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-quick-a">
  <ExternalSense id="lexgraph-en-quick-a.i5356"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-rain-n">
  <ExternalSense id="lexgraph-en-rain-n.i98034">
    <SenseRelation relType="other" dc:type="Magn" target="lexgraph-en-heavy-a.i6483" confidenceScore="0.97" status="unreviewed" note="heavy rain (frequency 7, logDice 13.05, G² 31.48)"/>
    <SenseRelation relType="other" dc:type="Magn" target="lexgraph-en-torrential-a.i3338" confidenceScore="0.97" status="unreviewed" note="torrential rain (frequency 2, logDice 12.09, G² 13.47)"/>
    <SenseRelation relType="other" dc:type="Magn" target="lexgraph-en-steady-a.i12746" confidenceScore="0.89" status="unreviewed" note="steady rain (frequency 1, logDice 11.0, G² 2.98)"/>
    <SenseRelation relType="other" dc:type="AntiMagn" target="lexgraph-en-light-a.i6491" confidenceScore="0.97" status="unreviewed" note="light rain (frequency 3, logDice 12.42, G² 13.86)"/>
    <SenseRelation relType="other" dc:type="Func0" target="lexgraph-en-fall-v.i31590" confidenceScore="0.97" status="unreviewed" note="rain falls (frequency 6, logDice 12.63, G² 21.64)"/>
    <SenseRelation relType="other" dc:type="FinFunc0" target="lexgraph-en-stop-v.i31006" confidenceScore="0.97" status="unreviewed" note="the rain stops (frequency 2, logDice 11.75, G² 9.46)"/>
    <SenseRelation relType="other" dc:type="FinFunc0" target="lexgraph-en-dry-v.i22813" confidenceScore="0.69" status="unreviewed" note="rain dries (frequency 1, logDice 10.91, G² 6.54)"/>
    <SenseRelation relType="other" dc:type="IncepPredMinus" target="lexgraph-en-ease-v.i30801" confidenceScore="0.97" status="unreviewed" note="the rain eases (frequency 2, logDice 11.68, G² 7.8)"/>
    <SenseRelation relType="other" dc:type="IncepFunc0" target="lexgraph-en-come-v.i30956" confidenceScore="0.87" status="unreviewed" note="rain comes (frequency 1, logDice 10.48, G² 1.25)"/>
    <SenseRelation relType="other" dc:type="IncepPredPlus" target="lexgraph-en-spread-v.i28609" confidenceScore="0.98" status="unreviewed" note="rain spreads (frequency 1, logDice 10.83, G² 3.84)"/>
    <SenseRelation relType="other" dc:type="Involv" target="lexgraph-en-wash__away-v.i24533" confidenceScore="0.96" status="unreviewed" note="rain washes away (frequency 1, logDice 10.91, G² 6.54)"/>
    <SenseRelation relType="other" dc:type="subject_verb" target="lexgraph-en-delay-v.i24018" status="unreviewed" note="rain delays (frequency 1, logDice 10.91, G² 6.54)"/>
    <SenseRelation relType="other" dc:type="CausFunc0" target="lexgraph-en-bring-v.i28923" confidenceScore="0.95" status="unreviewed" note="bring rain (frequency 1, logDice 12.68, G² 7.72)"/>
    <SenseRelation relType="other" dc:type="Real2" target="lexgraph-en-forecast-v.i26243" confidenceScore="0.97" status="unreviewed" note="forecast rain (frequency 1, logDice 13.42, G² 11.53)"/>
    <Example dc:source="sample.conllu, line 5164, document moths, sentence moths-3">Students counted caterpillars in the hedges every week, even when heavy rain was falling.</Example>
    <Example dc:source="sample.conllu, line 3857, document regatta, sentence regatta-2">Heavy rain delayed the final for an hour.</Example>
    <Example dc:source="sample.conllu, line 3811, document drought, sentence drought-13">Even heavy rain would now come too late to solve the problem.</Example>
    <Example dc:source="sample.conllu, line 4335, document storm, sentence storm-2">Strong winds tore boats from their moorings, and torrential rain fell for nine hours.</Example>
    <Example dc:source="sample.conllu, line 4537, document storm, sentence storm-13">Workers are already making good progress, although torrential rain is forecast again for Monday.</Example>
    <Example dc:source="sample.conllu, line 1245, document football, sentence football-3">By the interval they were three ahead, and a steady rain was falling on a silent crowd.</Example>
    <Example dc:source="sample.conllu, line 2014, document seedlings, sentence seedlings-7">A light rain does more good than an hour with the hose, whereas heavy rain simply washes the seed away.</Example>
    <Example dc:source="sample.conllu, line 3626, document drought, sentence drought-3">Dark clouds raised hopes on Sunday, but they brought only light rain that dried as it landed.</Example>
    <Example dc:source="sample.conllu, line 522, document forecast, sentence forecast-2">Light rain will fall along the coast on Monday afternoon, but most inland places should stay dry.</Example>
    <Example dc:source="sample.conllu, line 3869, document regatta, sentence regatta-3">When the rain stopped and the wind dropped, the river lay as flat as a table.</Example>
    <Example dc:source="sample.conllu, line 153, document flood, sentence flood-8">Engineers will carry out an inspection of the bridge as soon as the rain stops.</Example>
    <Example dc:source="sample.conllu, line 4418, document storm, sentence storm-7">Hope was fading when the rain eased at dawn and a lookout saw a flare.</Example>
    <Example dc:source="sample.conllu, line 662, document forecast, sentence forecast-9">The rain will ease on Thursday morning, and the wind will drop soon afterwards.</Example>
    <Example dc:source="sample.conllu, line 573, document forecast, sentence forecast-5">Strong winds will blow from the west for most of the day, and heavy rain will spread to the hills by evening.</Example></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-reach-v">
  <ExternalSense id="lexgraph-en-reach-v.i31843"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-reverse-v">
  <ExternalSense id="lexgraph-en-reverse-v.i22413"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-spread-v">
  <ExternalSense id="lexgraph-en-spread-v.i28609"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-steady-a">
  <ExternalSense id="lexgraph-en-steady-a.i12746"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-stop-v">
  <ExternalSense id="lexgraph-en-stop-v.i31006"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-take-v">
  <ExternalSense id="lexgraph-en-take-v.i24872"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-torrential-a">
  <ExternalSense id="lexgraph-en-torrential-a.i3338"></ExternalSense></ExternalLexicalEntry>
<ExternalLexicalEntry id="lexgraph-en-wash__away-v">
  <ExternalSense id="lexgraph-en-wash__away-v.i24533"></ExternalSense></ExternalLexicalEntry>
</LexiconExtension>
</LexicalResource>
