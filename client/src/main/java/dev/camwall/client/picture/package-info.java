/** Joins what wall.yaml and the operator say of a camera's picture to what the renderer can do. */
@NullMarked
package dev.camwall.client.picture;

import org.jspecify.annotations.NullMarked;
