/**
 * Runs a camera wall inside another Java program. Start with {@link dev.camwall.embed.Camwall#builder()}.
 *
 * <p>This package is camwall's only supported Java API. Every other one may change in any release. A later release may
 * add types, methods and enum constants here, so give each {@code switch} a {@code default}.
 *
 * <p>Any thread may call any method, except on a builder. No argument may be null, and no result is. A command returns
 * once the wall has carried it out, or throws a {@link dev.camwall.embed.CamwallException}. It waits for at most 30
 * seconds, and an interrupt ends the wait; the wall may then still carry it out. Readings never wait, and a closed wall
 * keeps its last ones.
 */
package dev.camwall.embed;
