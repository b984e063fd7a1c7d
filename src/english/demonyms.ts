// The adjective of each country, past ones included. The first country listed for an adjective is
// the one that the adjective stands for.

const TABLE = `Afghan: Afghanistan; Albanian: Albania; Algerian: Algeria; American: United States, Americans, United States of America;
Andorran: Andorra; Angolan: Angola; Argentine: Argentina; Armenian: Armenia; Australian: Australia;
Austrian: Austria, Austrian Empire, Archduchy of Austria; Austro-Hungarian: Austria-Hungary; Azerbaijani: Azerbaijan;
Bahamian: The Bahamas; Bahraini: Bahrain; Bangladeshi: Bangladesh; Barbadian: Barbados; Belarusian: Belarus;
Belgian: Belgium; Belizean: Belize; Beninese: Benin; Bhutanese: Bhutan; Bolivian: Bolivia;
Bosnian: Bosnia and Herzegovina; Brazilian: Brazil;
British: United Kingdom, Great Britain, Kingdom of Great Britain, United Kingdom of Great Britain and Ireland;
Bulgarian: Bulgaria; Burmese: Myanmar, Burma; Burundian: Burundi; Byzantine: Byzantine Empire; Cambodian: Cambodia;
Cameroonian: Cameroon; Canadian: Canada; Catalan: Catalonia; Chadian: Chad; Chilean: Chile; Chinese: China, People's Republic of China;
Colombian: Colombia; Congolese: Democratic Republic of the Congo, Republic of the Congo; Costa Rican: Costa Rica;
Croatian: Croatia; Cuban: Cuba; Cypriot: Cyprus; Czech: Czech Republic; Czechoslovak: Czechoslovakia; Danish: Denmark, Kingdom of Denmark;
Dominican: Dominican Republic; Dutch: Netherlands, Dutch Republic, Kingdom of the Netherlands; East German: East Germany;
Ecuadorian: Ecuador; Egyptian: Egypt; Emirati: United Arab Emirates; English: England, Kingdom of England;
Eritrean: Eritrea; Estonian: Estonia; Ethiopian: Ethiopia; Faroese: Faroe Islands; Fijian: Fiji; Filipino: Philippines;
Finnish: Finland; French: France, Kingdom of France, French Third Republic; Gabonese: Gabon; Gambian: The Gambia;
Georgian: Georgia (country); German: Germany, German Empire, West Germany, Weimar Republic, Nazi Germany, Germans;
Ghanaian: Ghana; Greek: Greece, Ancient Greece; Guatemalan: Guatemala; Guinean: Guinea; Guyanese: Guyana; Haitian: Haiti;
Honduran: Honduras; Hungarian: Hungary, Kingdom of Hungary; Icelandic: Iceland; Indian: India, British Raj;
Indonesian: Indonesia; Iranian: Iran; Iraqi: Iraq; Irish: Ireland, Republic of Ireland; Israeli: Israel;
Italian: Italy, Kingdom of Italy; Ivorian: Ivory Coast; Jamaican: Jamaica; Japanese: Japan, Empire of Japan;
Jordanian: Jordan; Kazakh: Kazakhstan; Kenyan: Kenya; Kosovan: Kosovo; Kuwaiti: Kuwait; Kyrgyz: Kyrgyzstan; Laotian: Laos;
Latvian: Latvia; Lebanese: Lebanon; Liberian: Liberia; Libyan: Libya; Lithuanian: Lithuania; Luxembourgish: Luxembourg;
Macedonian: North Macedonia, Republic of Macedonia; Malagasy: Madagascar; Malawian: Malawi; Malaysian: Malaysia;
Maldivian: Maldives; Malian: Mali; Maltese: Malta; Mauritanian: Mauritania; Mauritian: Mauritius; Mexican: Mexico;
Moldovan: Moldova; Monégasque: Monaco; Mongolian: Mongolia; Montenegrin: Montenegro; Moroccan: Morocco;
Mozambican: Mozambique; Namibian: Namibia; Nepalese: Nepal; New Zealand: New Zealand; Nicaraguan: Nicaragua;
Nigerian: Nigeria; North Korean: North Korea; Northern Irish: Northern Ireland; Norwegian: Norway; Omani: Oman;
Ottoman: Ottoman Empire; Pakistani: Pakistan; Palestinian: State of Palestine; Panamanian: Panama; Paraguayan: Paraguay;
Peruvian: Peru; Polish: Poland, Congress Poland; Portuguese: Portugal; Prussian: Prussia, Kingdom of Prussia;
Puerto Rican: Puerto Rico; Qatari: Qatar; Roman: Ancient Rome, Roman Empire, Roman Republic; Romanian: Romania;
Russian: Russia, Russian Empire, Russians; Rwandan: Rwanda; Salvadoran: El Salvador; Samoan: Samoa; Saudi: Saudi Arabia;
Scottish: Scotland, Kingdom of Scotland; Senegalese: Senegal; Serbian: Serbia; Sierra Leonean: Sierra Leone;
Singaporean: Singapore; Slovak: Slovakia; Slovenian: Slovenia; Somali: Somalia; South African: South Africa;
South Korean: South Korea; Soviet: Soviet Union; Spanish: Spain; Sri Lankan: Sri Lanka; Sudanese: Sudan;
Surinamese: Suriname; Swedish: Sweden; Swiss: Switzerland; Syrian: Syria; Taiwanese: Taiwan; Tajik: Tajikistan;
Tanzanian: Tanzania; Thai: Thailand; Tibetan: Tibet; Togolese: Togo; Tongan: Tonga; Trinidadian: Trinidad and Tobago;
Tunisian: Tunisia; Turkish: Turkey; Turkmen: Turkmenistan; Ugandan: Uganda; Ukrainian: Ukraine; Uruguayan: Uruguay;
Uzbek: Uzbekistan; Venetian: Republic of Venice; Venezuelan: Venezuela; Vietnamese: Vietnam; Welsh: Wales; Yemeni: Yemen;
Yugoslav: Yugoslavia, Socialist Federal Republic of Yugoslavia; Zambian: Zambia; Zimbabwean: Zimbabwe`;

const byCountry = new Map<string, string>();
const byDemonym = new Map<string, string>();
for (const entry of TABLE.split(/;\s+/)) {
  const [demonym = '', list = ''] = entry.split(': ');
  for (const country of list.split(', ')) {
    byCountry.set(country, demonym);
    if (!byDemonym.has(demonym)) byDemonym.set(demonym, country);
  }
}

/** Also knows the titles "French people" and "French language". */
export function demonymOf(title: string): string | undefined {
  const adjective = /^(.+) (?:people|language|nationality law)$/.exec(title)?.[1];
  return adjective && byDemonym.has(adjective) ? adjective : byCountry.get(title);
}

export function countryOf(demonym: string): string | undefined {
  return byDemonym.get(demonym);
}

/** Whether a country's name follows "the". */
export function takesThe(country: string): boolean {
  return /United |Republic|Bahamas|Confederation|Kingdom|Empire|Union|Islands|State of|Raj|Archduchy|Netherlands|Philippines|Maldives/.test(
    country,
  );
}

const REGIONS = new Set(
  `Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,Florida,Georgia,Hawaii,Idaho,Illinois,Indiana,
Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,Mississippi,Missouri,Montana,Nebraska,
Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,Ohio,Oklahoma,Oregon,Pennsylvania,
Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,Washington,West Virginia,Wisconsin,Wyoming,
Alberta,British Columbia,Manitoba,Nova Scotia,Ontario,Quebec,Saskatchewan,New South Wales,Queensland,Victoria,Tasmania,
Bavaria,Saxony,Hesse,Silesia,Bohemia,Moravia,Normandy,Brittany,Tuscany,Lombardy,Sicily,Andalusia,Kent,Surrey,Essex,
Middlesex,Sussex,Devon,Cornwall,Bengal,Punjab,Gujarat,Maharashtra,Tamil Nadu,Kerala,Europe,Asia,Africa`.split(/,\s*/),
);

/** Whether a name that has no word such as "Province" in it is that of a well-known state or region. */
export function isRegionName(name: string): boolean {
  return REGIONS.has(name);
}

/** The demonym that a text starts with: "South African" for "South African writers", "Polish-French" for a pair. */
export function leadingDemonym(text: string): string | undefined {
  const words = text.split(' ');
  const isDemonym = (candidate: string): boolean =>
    byDemonym.has(candidate) ||
    candidate
      .replace(/-born$/, '')
      .split(/[-–]/)
      .every((part) => byDemonym.has(part));
  return [words.slice(0, 2).join(' '), words[0] ?? ''].find(isDemonym);
}

/** The demonyms that "British" includes. */
export const BRITISH = /^(English|Scottish|Welsh|Northern Irish)$/;
