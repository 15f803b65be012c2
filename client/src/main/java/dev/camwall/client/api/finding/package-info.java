/** The routes that find cameras and try them, before they are saved. */
@NullMarked
package dev.camwall.client.api.finding;

import org.jspecify.annotations.NullMarked;
