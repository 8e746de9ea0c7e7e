const KIND_OF_PLACE =
  /^(Rue|Avenue|Boulevard|Faubourg|Place|Gare|Compagnie|Calle|Avenida|Paseo|Plaza|Glorieta|Ronda|Estación|Compañía|Via|Viale|Corso|Piazza|Rua) ((de|des|du|del|la|las|los|di|da|do) |d['’])*(?=\S)/;
const LAST_PART =
  /(?<=\p{L}{3})(?=(straße|strasse|bahnhof|platz|allee|werk|feld|steuer|straat|gade|gatan)$)/u;

/** A name without an opening that many squares share, for a square with little room: "Paix" for Rue de la Paix. */
export function tellingPart(name: string): string {
  return name.replace(KIND_OF_PLACE, '');
}

/** The parts that a long compound may be broken into, as "Chaussee" and "straße"; any other word is one part. */
export function partsOfWord(word: string): string[] {
  const at = word.search(LAST_PART);
  return at < 0 ? [word] : [word.slice(0, at), word.slice(at)];
}
