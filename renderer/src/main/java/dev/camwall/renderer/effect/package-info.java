/** What effects there are, and the graph of passes that runs them. Only the render thread draws. */
@NullMarked
package dev.camwall.renderer.effect;

import org.jspecify.annotations.NullMarked;
