/** One reader for each product's own file. */
@NullMarked
package dev.camwall.config.importing.product;

import org.jspecify.annotations.NullMarked;
