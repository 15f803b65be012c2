/** How a picture or a floor is shown: the values that the configuration reads and the renderer draws. */
package dev.camwall.media.presentation;
