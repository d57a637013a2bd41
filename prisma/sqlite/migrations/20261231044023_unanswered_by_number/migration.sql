-- Every action writes a row here, and without a rowid that is one page and not two.
-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Unanswered" (
    "guildId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,

    PRIMARY KEY ("guildId", "number"),
    CONSTRAINT "Unanswered_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
INSERT INTO "new_Unanswered" ("guildId", "number", "playerId") SELECT "guildId", "number", "playerId" FROM "Unanswered";
DROP TABLE "Unanswered";
ALTER TABLE "new_Unanswered" RENAME TO "Unanswered";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
