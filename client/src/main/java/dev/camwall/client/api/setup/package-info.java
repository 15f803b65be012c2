/** The routes through which an admin sets the wall up, and the saving of its file. */
@NullMarked
package dev.camwall.client.api.setup;

import org.jspecify.annotations.NullMarked;
