<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" type="lex-0">
<teiHeader>
  <fileDesc>
    <titleStmt><title>The lexgraph sample lexicon</title></titleStmt>
    <publicationStmt><publisher></publisher><availability><licence target="https://opensource.org/license/mit">https://opensource.org/license/mit</licence></availability></publicationStmt>
  </fileDesc>
  <encodingDesc><editorialDecl>
    <p>Licence: https://opensource.org/license/mit</p>
    <p>Made with lexgraph 0.1.0 from sample.conllu (https://opensource.org/license/mit).</p>
    <p>Senses and lexical functions were assigned by a model, except where an editor decided them.</p>
    <p>Senses adapted from: WordNet 3.0 Copyright 2006 by Princeton University (WordNet 3.0 licence, https://wordnet.princeton.edu/license-and-commercial-use).</p>
    <p>Concepts&apos; ids adapted from: Collaborative Interlingual Index (Bond, Vossen, McCrae and Fellbaum 2016) (CC BY 4.0, https://creativecommons.org/licenses/by/4.0/).</p>
    <p>WordNet Release 3.0. This software and database is being provided to you, the LICENSEE, by Princeton University under the following license. By obtaining, using and/or copying this software and database, you agree that you have read, understood, and will comply with these terms and conditions.: Permission to use, copy, modify and distribute this software and database and its documentation for any purpose and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright notice and statements, including the disclaimer, and that the same appear on ALL copies of the software, database and documentation, including modifications that you make for internal use or for distribution. WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved. THIS SOFTWARE AND DATABASE IS PROVIDED &quot;AS IS&quot; AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANTABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS. The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to distribution of the software and/or database. Title to copyright in this software, database and any associated documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.</p>
  </editorialDecl><classDecl><taxonomy>
    <category xml:id="lf.Oper1" corresp="https://w3id.org/lexgraph/ontology#Oper1"><catDesc><term>Oper1</term><gloss>A support verb whose subject is the base&apos;s first participant: make a decision, have a cold.</gloss></catDesc></category>
    <category xml:id="lf.CausFunc0" corresp="https://w3id.org/lexgraph/ontology#CausFunc0"><catDesc><term>CausFunc0</term><gloss>Something causes it to exist: spark a debate, found a school.</gloss></catDesc></category>
    <category xml:id="lf.LiquFunc0" corresp="https://w3id.org/lexgraph/ontology#LiquFunc0"><catDesc><term>LiquFunc0</term><gloss>Something causes it to exist no longer: lift a ban, dispel doubts.</gloss></catDesc></category>
    <category xml:id="lf.Real2" corresp="https://w3id.org/lexgraph/ontology#Real2"><catDesc><term>Real2</term><gloss>The second participant does what it calls for: follow advice, meet a demand.</gloss></catDesc></category>
    <category xml:id="lf.Func0" corresp="https://w3id.org/lexgraph/ontology#Func0"><catDesc><term>Func0</term><gloss>The base, as subject, exists or takes place: rain falls, silence reigns.</gloss></catDesc></category>
    <category xml:id="lf.IncepFunc0" corresp="https://w3id.org/lexgraph/ontology#IncepFunc0"><catDesc><term>IncepFunc0</term><gloss>The base begins to exist: war breaks out.</gloss></catDesc></category>
    <category xml:id="lf.FinFunc0" corresp="https://w3id.org/lexgraph/ontology#FinFunc0"><catDesc><term>FinFunc0</term><gloss>The base ceases to exist: hope fades.</gloss></catDesc></category>
    <category xml:id="lf.IncepPredPlus" corresp="https://w3id.org/lexgraph/ontology#IncepPredPlus"><catDesc><term>IncepPredPlus</term><gloss>The base becomes greater: prices soar.</gloss></catDesc></category>
    <category xml:id="lf.IncepPredMinus" corresp="https://w3id.org/lexgraph/ontology#IncepPredMinus"><catDesc><term>IncepPredMinus</term><gloss>The base becomes smaller: the wind drops.</gloss></catDesc></category>
    <category xml:id="lf.Involv" corresp="https://w3id.org/lexgraph/ontology#Involv"><catDesc><term>Involv</term><gloss>The base acts on something that is no participant of it: a storm hits a town.</gloss></catDesc></category>
    <category xml:id="lf.Magn" corresp="https://w3id.org/lexgraph/ontology#Magn"><catDesc><term>Magn</term><gloss>A high degree of the base: heavy rain, deny flatly, bore to tears.</gloss></catDesc></category>
    <category xml:id="lf.AntiMagn" corresp="https://w3id.org/lexgraph/ontology#AntiMagn"><catDesc><term>AntiMagn</term><gloss>A low degree of the base: light rain, faintly amused.</gloss></catDesc></category>
    <category xml:id="lf.Bon" corresp="https://w3id.org/lexgraph/ontology#Bon"><catDesc><term>Bon</term><gloss>The usual praise of the base: a warm welcome.</gloss></catDesc></category>
    <category xml:id="lf.AntiVer" corresp="https://w3id.org/lexgraph/ontology#AntiVer"><catDesc><term>AntiVer</term><gloss>The base is improper or false: an empty promise.</gloss></catDesc></category>
  </taxonomy></classDecl></encodingDesc>
  <profileDesc><langUsage><language ident="en" role="objectLanguage"/><language ident="en" role="workingLanguage"/></langUsage></profileDesc>
</teiHeader>
<text><body>
<entry xml:id="decision-n" xml:lang="en">
  <form type="lemma"><orth>decision</orth></form><gramGrp><gram type="pos">noun</gram></gramGrp><note type="frequency">19</note>
  <sense xml:id="decision-n.i36266" n="1" corresp="http://globalwordnet.org/ili/i36266">
    <def xml:lang="en">the act of making up your mind about something</def>
    <gloss>choice or ruling</gloss>
    <form type="collocations" subtype="adjectives"><lbl xml:lang="en">adjective + ~</lbl>
      <form type="collocation" n="1" xml:id="an.difficult.decision" ana="https://w3id.org/lexgraph/ontology#Magn"><orth>difficult decision</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">difficult</gram><gram type="mwe" value="Magn"/></gramGrp><gloss xml:lang="en">intense</gloss>
        <note type="frequency">2</note><note type="logDice">12.42</note><note type="logLikelihood">14.63</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="2" xml:id="an.hasty.decision" ana="https://w3id.org/lexgraph/ontology#AntiVer"><orth>hasty decision</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">hasty</gram><gram type="mwe" value="AntiVer"/></gramGrp><gloss xml:lang="en">not as it should be</gloss>
        <note type="frequency">2</note><note type="logDice">12.42</note><note type="logLikelihood">14.63</note><note type="confidence" subtype="model">0.96</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="3" xml:id="an.good.decision" ana="https://w3id.org/lexgraph/ontology#Bon"><orth>best decision</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">good</gram><gram type="mwe" value="Bon"/></gramGrp><gloss xml:lang="en">good</gloss>
        <note type="frequency">1</note><note type="logDice">11.0</note><note type="logLikelihood">2.06</note><note type="confidence" subtype="model">0.94</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="4" xml:id="an.quick.decision"><orth>quick decisions</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">quick</gram></gramGrp>
        <note type="frequency">1</note><note type="logDice">11.54</note><note type="logLikelihood">7.21</note><note type="status">unreviewed</note></form>
    </form>
    <form type="collocations" subtype="governing_verbs"><lbl xml:lang="en">verb + ~</lbl>
      <form type="collocation" n="1" xml:id="vo.make.decision" ana="https://w3id.org/lexgraph/ontology#Oper1"><orth>make a decision</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">make</gram><gram type="mwe" value="Oper1"/><gram type="construction">light verb</gram></gramGrp><gloss xml:lang="en">to do it</gloss>
        <note type="frequency">10</note><note type="logDice">12.49</note><note type="logLikelihood">28.71</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="1" xml:id="vo.reach.decision" ana="https://w3id.org/lexgraph/ontology#Oper1"><orth>reach a decision</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">reach</gram><gram type="mwe" value="Oper1"/><gram type="construction">light verb</gram></gramGrp><gloss xml:lang="en">to do it</gloss>
        <note type="frequency">2</note><note type="logDice">11.3</note><note type="logLikelihood">4.69</note><note type="confidence" subtype="model">0.85</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="1" xml:id="vo.take.decision" ana="https://w3id.org/lexgraph/ontology#Oper1"><orth>take the decision</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">take</gram><gram type="mwe" value="Oper1"/><gram type="construction">light verb</gram></gramGrp><gloss xml:lang="en">to do it</gloss>
        <note type="frequency">2</note><note type="logDice">10.57</note><note type="logLikelihood">0.97</note><note type="confidence" subtype="model">0.95</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="2" xml:id="vo.reverse.decision" ana="https://w3id.org/lexgraph/ontology#LiquFunc0"><orth>reverse one&apos;s decision</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">reverse</gram><gram type="mwe" value="LiquFunc0"/></gramGrp><gloss xml:lang="en">to put an end to it</gloss>
        <note type="frequency">3</note><note type="logDice">12.19</note><note type="logLikelihood">20.09</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
    </form>
    <form type="collocations" subtype="subject_of"><lbl xml:lang="en">~ + verb</lbl>
      <form type="collocation" n="1" xml:id="sv.play.decision"><orth>the decision plays</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">play</gram></gramGrp>
        <note type="frequency">1</note><note type="logDice">11.54</note><note type="logLikelihood">7.52</note><note type="status">unreviewed</note></form>
    </form>
    <cit type="example" corresp="#an.difficult.decision"><quote>The leader of the council said that she had never made a more <seg type="collocate">difficult</seg> <seg type="headword">decision</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 314, document library, sentence library-4</citedRange></bibl></cit>
    <cit type="example" corresp="#an.difficult.decision"><quote>One of them has made the <seg type="collocate">difficult</seg> <seg type="headword">decision</seg> to part with a flock of sheep that his grandfather bred.</quote><bibl><title>sample.conllu</title><citedRange>line 3702, document drought, sentence drought-7</citedRange></bibl></cit>
    <cit type="example" corresp="#an.hasty.decision"><quote>Fear grips even experienced climbers, and it leads them to make <seg type="collocate">hasty</seg> <seg type="headword">decisions</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 6194, document rescue, sentence rescue-11</citedRange></bibl></cit>
    <cit type="example" corresp="#an.hasty.decision"><quote>A housing charity, which gives free advice on Thursdays, has one piece of advice for them: pay attention to the monthly cost, and do not make a <seg type="collocate">hasty</seg> <seg type="headword">decision</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 4253, document houses, sentence houses-11</citedRange></bibl></cit>
    <cit type="example" corresp="#an.good.decision"><quote>Yet she calls the move the <seg type="collocate">best</seg> <seg type="headword">decision</seg> that they ever made.</quote><bibl><title>sample.conllu</title><citedRange>line 3097, document bicycles, sentence bicycles-14</citedRange></bibl></cit>
    <cit type="example" corresp="#an.quick.decision"><quote>The new director took control in the autumn and made three <seg type="collocate">quick</seg> <seg type="headword">decisions</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 2210, document hospital, sentence hospital-4</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.make.decision"><quote>Fear grips even experienced climbers, and it leads them to <seg type="collocate">make</seg> hasty <seg type="headword">decisions</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 6194, document rescue, sentence rescue-11</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.make.decision"><quote>The minister will <seg type="collocate">make</seg> the final <seg type="headword">decision</seg>, probably in the autumn.</quote><bibl><title>sample.conllu</title><citedRange>line 2826, document turbines, sentence turbines-11</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.make.decision"><quote>The leader of the council said that she had never <seg type="collocate">made</seg> a more difficult <seg type="headword">decision</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 314, document library, sentence library-4</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.reach.decision"><quote>Agents say that buyers are taking longer to <seg type="collocate">reach</seg> a <seg type="headword">decision</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 4095, document houses, sentence houses-2</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.reach.decision"><quote>After four hours of heated debate, the members <seg type="collocate">reached</seg> a <seg type="headword">decision</seg> shortly before midnight.</quote><bibl><title>sample.conllu</title><citedRange>line 273, document library, sentence library-2</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.take.decision"><quote>The owner of a corner shop said that she had <seg type="collocate">taken</seg> the <seg type="headword">decision</seg> with a heavy heart.</quote><bibl><title>sample.conllu</title><citedRange>line 1027, document bread, sentence bread-4</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.take.decision"><quote>They intend to launch a campaign this weekend, and they hope to put pressure on the members before the final <seg type="headword">decision</seg> is <seg type="collocate">taken</seg> in the spring.</quote><bibl><title>sample.conllu</title><citedRange>line 467, document library, sentence library-12</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.reverse.decision"><quote>The council has <seg type="collocate">reversed</seg> its <seg type="headword">decision</seg> to close the village school.</quote><bibl><title>sample.conllu</title><citedRange>line 3360, document school, sentence school-1</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.reverse.decision"><quote>Nevertheless, the result has raised hopes in two other villages, where parents are asking the council to <seg type="collocate">reverse</seg> similar <seg type="headword">decisions</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 3564, document school, sentence school-12</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.reverse.decision"><quote>That <seg type="headword">decision</seg> has now been <seg type="collocate">reversed</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 6472, document railway, sentence railway-10</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.play.decision"><quote>Her <seg type="headword">decision</seg> <seg type="collocate">played</seg> a key role in the result.</quote><bibl><title>sample.conllu</title><citedRange>line 3932, document regatta, sentence regatta-6</citedRange></bibl></cit>
  </sense>
</entry>
<entry xml:id="rain-n" xml:lang="en">
  <form type="lemma"><orth>rain</orth></form><gramGrp><gram type="pos">noun</gram></gramGrp><note type="frequency">18</note>
  <sense xml:id="rain-n.i98034" n="1" corresp="http://globalwordnet.org/ili/i98034">
    <def xml:lang="en">water falling in drops from vapor condensed in the atmosphere</def>
    <gloss>water falling from clouds</gloss>
    <form type="collocations" subtype="adjectives"><lbl xml:lang="en">adjective + ~</lbl>
      <form type="collocation" n="1" xml:id="an.heavy.rain" ana="https://w3id.org/lexgraph/ontology#Magn"><orth>heavy rain</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">heavy</gram><gram type="mwe" value="Magn"/></gramGrp><gloss xml:lang="en">intense</gloss>
        <note type="frequency">7</note><note type="logDice">13.05</note><note type="logLikelihood">31.48</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="1" xml:id="an.torrential.rain" ana="https://w3id.org/lexgraph/ontology#Magn"><orth>torrential rain</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">torrential</gram><gram type="mwe" value="Magn"/></gramGrp><gloss xml:lang="en">intense</gloss>
        <note type="frequency">2</note><note type="logDice">12.09</note><note type="logLikelihood">13.47</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="1" xml:id="an.steady.rain" ana="https://w3id.org/lexgraph/ontology#Magn"><orth>steady rain</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">steady</gram><gram type="mwe" value="Magn"/></gramGrp><gloss xml:lang="en">intense</gloss>
        <note type="frequency">1</note><note type="logDice">11.0</note><note type="logLikelihood">2.98</note><note type="confidence" subtype="model">0.89</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="2" xml:id="an.light.rain" ana="https://w3id.org/lexgraph/ontology#AntiMagn"><orth>light rain</orth>
        <gramGrp><gram type="relation" value="adjective_noun">adjectives</gram><gram type="collocate">light</gram><gram type="mwe" value="AntiMagn"/></gramGrp><gloss xml:lang="en">slight</gloss>
        <note type="frequency">3</note><note type="logDice">12.42</note><note type="logLikelihood">13.86</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
    </form>
    <form type="collocations" subtype="subject_of"><lbl xml:lang="en">~ + verb</lbl>
      <form type="collocation" n="1" xml:id="sv.fall.rain" ana="https://w3id.org/lexgraph/ontology#Func0"><orth>rain falls</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">fall</gram><gram type="mwe" value="Func0"/></gramGrp><gloss xml:lang="en">it happens</gloss>
        <note type="frequency">6</note><note type="logDice">12.63</note><note type="logLikelihood">21.64</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="2" xml:id="sv.stop.rain" ana="https://w3id.org/lexgraph/ontology#FinFunc0"><orth>the rain stops</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">stop</gram><gram type="mwe" value="FinFunc0"/></gramGrp><gloss xml:lang="en">it ends</gloss>
        <note type="frequency">2</note><note type="logDice">11.75</note><note type="logLikelihood">9.46</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="3" xml:id="sv.dry.rain" ana="https://w3id.org/lexgraph/ontology#FinFunc0"><orth>rain dries</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">dry</gram><gram type="mwe" value="FinFunc0"/></gramGrp><gloss xml:lang="en">it ends</gloss>
        <note type="frequency">1</note><note type="logDice">10.91</note><note type="logLikelihood">6.54</note><note type="confidence" subtype="model">0.69</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="4" xml:id="sv.ease.rain" ana="https://w3id.org/lexgraph/ontology#IncepPredMinus"><orth>the rain eases</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">ease</gram><gram type="mwe" value="IncepPredMinus"/></gramGrp><gloss xml:lang="en">it lessens</gloss>
        <note type="frequency">2</note><note type="logDice">11.68</note><note type="logLikelihood">7.8</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="5" xml:id="sv.come.rain" ana="https://w3id.org/lexgraph/ontology#IncepFunc0"><orth>rain comes</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">come</gram><gram type="mwe" value="IncepFunc0"/></gramGrp><gloss xml:lang="en">it begins</gloss>
        <note type="frequency">1</note><note type="logDice">10.48</note><note type="logLikelihood">1.25</note><note type="confidence" subtype="model">0.87</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="6" xml:id="sv.spread.rain" ana="https://w3id.org/lexgraph/ontology#IncepPredPlus"><orth>rain spreads</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">spread</gram><gram type="mwe" value="IncepPredPlus"/></gramGrp><gloss xml:lang="en">it grows</gloss>
        <note type="frequency">1</note><note type="logDice">10.83</note><note type="logLikelihood">3.84</note><note type="confidence" subtype="model">0.98</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="7" xml:id="sv.wash__away.rain" ana="https://w3id.org/lexgraph/ontology#Involv"><orth>rain washes away</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">wash away</gram><gram type="mwe" value="Involv"/></gramGrp><gloss xml:lang="en">it affects something</gloss>
        <note type="frequency">1</note><note type="logDice">10.91</note><note type="logLikelihood">6.54</note><note type="confidence" subtype="model">0.96</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="8" xml:id="sv.delay.rain"><orth>rain delays</orth>
        <gramGrp><gram type="relation" value="subject_verb">subject of</gram><gram type="collocate">delay</gram></gramGrp>
        <note type="frequency">1</note><note type="logDice">10.91</note><note type="logLikelihood">6.54</note><note type="status">unreviewed</note></form>
    </form>
    <form type="collocations" subtype="governing_verbs"><lbl xml:lang="en">verb + ~</lbl>
      <form type="collocation" n="1" xml:id="vo.bring.rain" ana="https://w3id.org/lexgraph/ontology#CausFunc0"><orth>bring rain</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">bring</gram><gram type="mwe" value="CausFunc0"/></gramGrp><gloss xml:lang="en">to bring it about</gloss>
        <note type="frequency">1</note><note type="logDice">12.68</note><note type="logLikelihood">7.72</note><note type="confidence" subtype="model">0.95</note><note type="status">unreviewed</note></form>
      <form type="collocation" n="2" xml:id="vo.forecast.rain" ana="https://w3id.org/lexgraph/ontology#Real2"><orth>forecast rain</orth>
        <gramGrp><gram type="relation" value="verb_object">object of</gram><gram type="collocate">forecast</gram><gram type="mwe" value="Real2"/></gramGrp><gloss xml:lang="en">to respond as it asks</gloss>
        <note type="frequency">1</note><note type="logDice">13.42</note><note type="logLikelihood">11.53</note><note type="confidence" subtype="model">0.97</note><note type="status">unreviewed</note></form>
    </form>
    <cit type="example" corresp="#an.heavy.rain"><quote>Students counted caterpillars in the hedges every week, even when <seg type="collocate">heavy</seg> <seg type="headword">rain</seg> was falling.</quote><bibl><title>sample.conllu</title><citedRange>line 5164, document moths, sentence moths-3</citedRange></bibl></cit>
    <cit type="example" corresp="#an.heavy.rain"><quote><seg type="collocate">Heavy</seg> <seg type="headword">rain</seg> delayed the final for an hour.</quote><bibl><title>sample.conllu</title><citedRange>line 3857, document regatta, sentence regatta-2</citedRange></bibl></cit>
    <cit type="example" corresp="#an.heavy.rain"><quote>Even <seg type="collocate">heavy</seg> <seg type="headword">rain</seg> would now come too late to solve the problem.</quote><bibl><title>sample.conllu</title><citedRange>line 3811, document drought, sentence drought-13</citedRange></bibl></cit>
    <cit type="example" corresp="#an.torrential.rain"><quote>Strong winds tore boats from their moorings, and <seg type="collocate">torrential</seg> <seg type="headword">rain</seg> fell for nine hours.</quote><bibl><title>sample.conllu</title><citedRange>line 4335, document storm, sentence storm-2</citedRange></bibl></cit>
    <cit type="example" corresp="#an.torrential.rain"><quote>Workers are already making good progress, although <seg type="collocate">torrential</seg> <seg type="headword">rain</seg> is forecast again for Monday.</quote><bibl><title>sample.conllu</title><citedRange>line 4537, document storm, sentence storm-13</citedRange></bibl></cit>
    <cit type="example" corresp="#an.steady.rain"><quote>By the interval they were three ahead, and a <seg type="collocate">steady</seg> <seg type="headword">rain</seg> was falling on a silent crowd.</quote><bibl><title>sample.conllu</title><citedRange>line 1245, document football, sentence football-3</citedRange></bibl></cit>
    <cit type="example" corresp="#an.light.rain"><quote>A <seg type="collocate">light</seg> <seg type="headword">rain</seg> does more good than an hour with the hose, whereas heavy rain simply washes the seed away.</quote><bibl><title>sample.conllu</title><citedRange>line 2014, document seedlings, sentence seedlings-7</citedRange></bibl></cit>
    <cit type="example" corresp="#an.light.rain"><quote>Dark clouds raised hopes on Sunday, but they brought only <seg type="collocate">light</seg> <seg type="headword">rain</seg> that dried as it landed.</quote><bibl><title>sample.conllu</title><citedRange>line 3626, document drought, sentence drought-3</citedRange></bibl></cit>
    <cit type="example" corresp="#an.light.rain"><quote><seg type="collocate">Light</seg> <seg type="headword">rain</seg> will fall along the coast on Monday afternoon, but most inland places should stay dry.</quote><bibl><title>sample.conllu</title><citedRange>line 522, document forecast, sentence forecast-2</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.fall.rain"><quote>Students counted caterpillars in the hedges every week, even when heavy <seg type="headword">rain</seg> was <seg type="collocate">falling</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 5164, document moths, sentence moths-3</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.fall.rain"><quote>Strong winds tore boats from their moorings, and torrential <seg type="headword">rain</seg> <seg type="collocate">fell</seg> for nine hours.</quote><bibl><title>sample.conllu</title><citedRange>line 4335, document storm, sentence storm-2</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.fall.rain"><quote>By the interval they were three ahead, and a steady <seg type="headword">rain</seg> was <seg type="collocate">falling</seg> on a silent crowd.</quote><bibl><title>sample.conllu</title><citedRange>line 1245, document football, sentence football-3</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.stop.rain"><quote>When the <seg type="headword">rain</seg> <seg type="collocate">stopped</seg> and the wind dropped, the river lay as flat as a table.</quote><bibl><title>sample.conllu</title><citedRange>line 3869, document regatta, sentence regatta-3</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.stop.rain"><quote>Engineers will carry out an inspection of the bridge as soon as the <seg type="headword">rain</seg> <seg type="collocate">stops</seg>.</quote><bibl><title>sample.conllu</title><citedRange>line 153, document flood, sentence flood-8</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.dry.rain"><quote>Dark clouds raised hopes on Sunday, but they brought only light <seg type="headword">rain</seg> that <seg type="collocate">dried</seg> as it landed.</quote><bibl><title>sample.conllu</title><citedRange>line 3626, document drought, sentence drought-3</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.ease.rain"><quote>Hope was fading when the <seg type="headword">rain</seg> <seg type="collocate">eased</seg> at dawn and a lookout saw a flare.</quote><bibl><title>sample.conllu</title><citedRange>line 4418, document storm, sentence storm-7</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.ease.rain"><quote>The <seg type="headword">rain</seg> will <seg type="collocate">ease</seg> on Thursday morning, and the wind will drop soon afterwards.</quote><bibl><title>sample.conllu</title><citedRange>line 662, document forecast, sentence forecast-9</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.come.rain"><quote>Even heavy <seg type="headword">rain</seg> would now <seg type="collocate">come</seg> too late to solve the problem.</quote><bibl><title>sample.conllu</title><citedRange>line 3811, document drought, sentence drought-13</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.spread.rain"><quote>Strong winds will blow from the west for most of the day, and heavy <seg type="headword">rain</seg> will <seg type="collocate">spread</seg> to the hills by evening.</quote><bibl><title>sample.conllu</title><citedRange>line 573, document forecast, sentence forecast-5</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.wash__away.rain"><quote>A light rain does more good than an hour with the hose, whereas heavy <seg type="headword">rain</seg> simply <seg type="collocate">washes</seg> the seed away.</quote><bibl><title>sample.conllu</title><citedRange>line 2014, document seedlings, sentence seedlings-7</citedRange></bibl></cit>
    <cit type="example" corresp="#sv.delay.rain"><quote>Heavy <seg type="headword">rain</seg> <seg type="collocate">delayed</seg> the final for an hour.</quote><bibl><title>sample.conllu</title><citedRange>line 3857, document regatta, sentence regatta-2</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.bring.rain"><quote>Dark clouds raised hopes on Sunday, but they <seg type="collocate">brought</seg> only light <seg type="headword">rain</seg> that dried as it landed.</quote><bibl><title>sample.conllu</title><citedRange>line 3626, document drought, sentence drought-3</citedRange></bibl></cit>
    <cit type="example" corresp="#vo.forecast.rain"><quote>Workers are already making good progress, although torrential <seg type="headword">rain</seg> is <seg type="collocate">forecast</seg> again for Monday.</quote><bibl><title>sample.conllu</title><citedRange>line 4537, document storm, sentence storm-13</citedRange></bibl></cit>
  </sense>
</entry>
</body></text>
</TEI>
