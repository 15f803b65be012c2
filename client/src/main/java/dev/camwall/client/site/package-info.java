/** The site map's floors, and where the cameras stand on them. */
@NullMarked
package dev.camwall.client.site;

import org.jspecify.annotations.NullMarked;
