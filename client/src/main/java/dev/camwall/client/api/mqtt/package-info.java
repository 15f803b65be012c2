/** Steers the wall from a broker, and tells the broker of the wall. */
@NullMarked
package dev.camwall.client.api.mqtt;

import org.jspecify.annotations.NullMarked;
