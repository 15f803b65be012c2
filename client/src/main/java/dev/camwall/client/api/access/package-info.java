/** Who may use the wall: users, their passwords and tokens, and sessions. */
@NullMarked
package dev.camwall.client.api.access;

import org.jspecify.annotations.NullMarked;
