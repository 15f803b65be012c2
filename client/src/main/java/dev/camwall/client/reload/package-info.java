/** Follows the configuration file. */
@NullMarked
package dev.camwall.client.reload;

import org.jspecify.annotations.NullMarked;
