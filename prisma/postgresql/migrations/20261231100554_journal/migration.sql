-- CreateTable
CREATE TABLE "Journal" (
    "guildId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "campaignId" TEXT NOT NULL,
    "interactionId" TEXT NOT NULL,
    "at" TEXT NOT NULL,
    "playerId" TEXT,
    "casterId" TEXT,
    "placeId" TEXT,
    "channelId" TEXT NOT NULL,
    "gateId" TEXT NOT NULL,
    "command" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "undoes" INTEGER,
    "undone" BOOLEAN NOT NULL,
    "story" TEXT NOT NULL,
    "asides" TEXT NOT NULL,
    "dice" TEXT NOT NULL,
    "changes" TEXT NOT NULL,

    CONSTRAINT "Journal_pkey" PRIMARY KEY ("interactionId")
);

-- AddForeignKey
ALTER TABLE "Journal" ADD CONSTRAINT "Journal_guildId_fkey" FOREIGN KEY ("guildId") REFERENCES "Guild"("id") ON DELETE CASCADE ON UPDATE CASCADE;
