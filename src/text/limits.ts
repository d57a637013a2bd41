/** Every stated limit. The manual lists them in docs/commands.md. */
export const LIMITS = {
  name: 80,
  description: 500,
  phrases: 2000,
  lowestNumber: -99,
  highestNumber: 999,
  rolls: 30,
  /** In one formula or one /roll, with its repeats and explosions. */
  dice: 1000,
  sides: 1000,
  brackets: 20,
  formula: 300,
  repeats: 20,
  days: 30,
  spells: 5000,
  casters: 5000,
  places: 2000,
  lines: 500,
  sources: 2000,
  campaigns: 25,
  junction: 12,
  /** On one caster or place. */
  effects: 50,
  /** In one campaign. */
  encounters: 25,
  campaignEffects: 10_000,
  combatants: 60,
  /** In a caster's export: those in force, those that wait, and those that the caster keeps up elsewhere. */
  exportedEffects: 500,
  /** Named in one command. */
  targets: 25,
  /** The most that a rating or a bonus can be, above zero or below. */
  placeRating: 10,
  lineRating: 5,
  holyGround: 7,
  /** As large as Discord lets anyone send. */
  fileBytes: 10 * 1024 * 1024,
  /** A larger export is packed. */
  plainExportBytes: 2 * 1024 * 1024,
  unpackedBytes: 64 * 1024 * 1024,
  /** Of a workbook or a portfolio. */
  zippedFiles: 2000,
  unzippedBytes: 32 * 1024 * 1024,
  /** In one campaign. */
  systemFiles: 15,
  systemFileBytes: 64 * 1024,
  fileDepth: 40,
  /** Of an item of a file's lists, and of all that is outside them. */
  jsonPartBytes: 10 * 1024 * 1024,
  jsonPartValues: 100_000,
  /** Besides a campaign's spells. */
  jsonValues: 2_000_000,
  /** Of a Foundry actor, or in all the lists of a GCS file. Each is read in one stretch. */
  foreignItems: 10_000,
  /** Of the names and contents of a Myth-Weavers sheet's boxes. */
  sheetCharacters: 100_000,
  /** Of an imported character. */
  classes: 20,
  xmlElements: 100_000,
  statBlockCharacters: 500_000,
  tableLines: 100_000,
  /** Those with anything in them. A list by class names a spell more than once. */
  tableRows: 10_000,
  /** In characters. */
  tableRow: 100_000,
  tableColumns: 200,
  workbookCells: 500_000,
} as const;
