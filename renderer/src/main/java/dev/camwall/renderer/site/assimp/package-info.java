/** Reads glTF, OBJ and PLY. Assimp can crash, so only the reader's process runs this. */
@NullMarked
package dev.camwall.renderer.site.assimp;

import org.jspecify.annotations.NullMarked;
