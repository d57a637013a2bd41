import { ChannelType, type Interaction, PermissionFlagsBits } from 'discord.js';
import type { Channel, Visit } from '../table/pipeline/visit.js';
import { channelOf, gateOf, isObfuscated, type MetChannels, nameless, seenByAllWhoSee } from './channels.js';

export function visitOf(interaction: Interaction, met: MetChannels, isLive: () => boolean): Visit {
  const { id, guildId, guild, user, member, channel: source, channelId } = interaction;
  const commandsOnly = guildId !== null && !guild;
  const known = (id: string): Channel | undefined => {
    if (commandsOnly) return met.get(guildId, id) ?? nameless(id);
    const cached = guild?.channels.cache.get(id);
    return cached && cached.type !== ChannelType.GuildCategory ? channelOf(cached) : undefined;
  };
  const channel =
    source && !source.isDMBased() ? channelOf(source) : (known(channelId ?? id) ?? nameless(channelId ?? id));
  const reading = (gateId: string) => gateId === channel.gateId || gateId === channel.parent?.gateId;
  const roles = member?.roles ?? [];
  return {
    id,
    guildId,
    user: { id: user.id, name: user.displayName },
    manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    hasRole: (roleId) => (Array.isArray(roles) ? roles.includes(roleId) : roles.cache.has(roleId)),
    channel,
    canSee: (gateId) =>
      reading(gateId) ||
      (interaction.inCachedGuild() &&
        Boolean(gateOf(guild, gateId)?.permissionsFor(interaction.member).has(PermissionFlagsBits.ViewChannel))),
    allCanSee: (gateId) =>
      reading(gateId) || seenByAllWhoSee(gateOf(guild, (channel.parent ?? channel).gateId), gateOf(guild, gateId)),
    isOpen: (gateId) => seenByAllWhoSee(undefined, gateOf(guild, gateId)),
    isDark: (gateId) => commandsOnly || isObfuscated(gateOf(guild, gateId)),
    picked: known,
    fileBytes: interaction.attachmentSizeLimit,
    channels: () => guild?.channels.cache.filter(({ type }) => type !== ChannelType.GuildCategory).map(channelOf) ?? [],
    isLive,
  };
}
