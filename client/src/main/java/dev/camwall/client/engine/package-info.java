/** Which GPU decodes, and which streams it has room for. */
@NullMarked
package dev.camwall.client.engine;

import org.jspecify.annotations.NullMarked;
