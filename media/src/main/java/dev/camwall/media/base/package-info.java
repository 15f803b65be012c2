/** Time and buffer ownership, as every module uses them. */
package dev.camwall.media.base;
