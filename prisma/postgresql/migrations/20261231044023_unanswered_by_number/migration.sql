-- AlterTable
ALTER TABLE "Unanswered" DROP CONSTRAINT "Unanswered_pkey",
ADD CONSTRAINT "Unanswered_pkey" PRIMARY KEY ("guildId", "number");
