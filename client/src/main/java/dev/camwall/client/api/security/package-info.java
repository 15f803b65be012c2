/** The routes that switch on HTTPS and change a user's own password. Both save through the set-up's editor. */
@NullMarked
package dev.camwall.client.api.security;

import org.jspecify.annotations.NullMarked;
