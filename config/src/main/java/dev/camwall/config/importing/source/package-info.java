/** A stream's address and login, read by the rules of the product that had it. */
@NullMarked
package dev.camwall.config.importing.source;

import org.jspecify.annotations.NullMarked;
