package dev.camwall.client.command;

import dev.camwall.config.model.Role;
import java.time.Instant;

/**
 * Whoever is signed in at the wall itself.
 *
 * @param shift the ID of its row in the history
 * @param role of the wall's keys and mouse meanwhile. It is at least an operator's, as it is with nobody signed in.
 */
public record Guard(long shift, String name, Role role, Instant since) {}
