// One graph with all that makes a search go wrong: accents, Wikipedia's own pages, namesakes, and an item's article.

import { turtle } from './helpers.ts';

export const NAMESAKES = `PREFIX schema: <http://schema.org/> PREFIX ex: <http://example.org/>
PREFIX wd: <http://www.wikidata.org/entity/> PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX dbo: <http://dbpedia.org/ontology/> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
BASE <http://dbpedia.org/resource/>
<Białystok> a dbo:City ; rdfs:label "Białystok"@en ; dbo:country <Poland> .
<./Category:Białystok> rdfs:label "Białystok"@en ; <http://www.w3.org/2004/02/skos/core#broader> <./Category:Cities> .
<./Template:Białystok> rdfs:label "Białystok"@en ; dbo:country <Poland> .
<Tarn> rdfs:label "Tarn"@en ; dbo:wikiPageDisambiguates <Tarn_(river)>, <Tarn_(film)>, <./Category:Tarn> .
<Tarn_(river)> a dbo:River ; rdfs:label "Tarn (river)"@en ; dbo:country <France> .
<Tarn_(film)> a dbo:Film ; rdfs:label "Tarn (film)"@en ; dbo:description "1971 film"@en .
wd:Q900001 rdfs:label "Søren O’Hare-Weiß"@en ; schema:description "Danish poet"@en ; wdt:P31 wd:Q5 .
wd:Q900002 rdfs:label "Category:Søren O’Hare-Weiß"@en ; wdt:P31 wd:Q4167836 .
wd:Q5 rdfs:label "human"@en .
<https://en.wikipedia.org/wiki/S%C3%B8ren_O%27Hare,_Jr._(poet)> schema:about wd:Q900001 .
ex:a1 a schema:Person ; schema:name "Åsa Ek" ; schema:jobTitle "potter" .
ex:a2 a schema:Person ; schema:name "Åsa Ek" ; schema:jobTitle "weaver" .
ex:a3 a schema:Person ; schema:name "Åsa Ek" ; schema:jobTitle "weaver" .
ex:ida a schema:Person ; schema:name "Ida Sjöberg" ; schema:jobTitle "painter" .
ex:bo a schema:Person ; schema:name "Bo Lind" ; schema:jobTitle "miller" .
ex:athens a schema:City ; schema:name "Αθήνα" ; schema:foundingDate "1834" .
ex:vichy a schema:Organization ; schema:name "Société Générale des Eaux Minérales de Vichy" ; schema:foundingDate "1901" .
ex:mill a schema:Organization ; schema:name "Old Mill" ; schema:founder ex:bo .`;

export const namesakesFile = turtle(NAMESAKES);
