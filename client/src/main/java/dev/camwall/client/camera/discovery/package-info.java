/** Finds ONVIF devices, and drafts the entries of their cameras. */
@NullMarked
package dev.camwall.client.camera.discovery;

import org.jspecify.annotations.NullMarked;
