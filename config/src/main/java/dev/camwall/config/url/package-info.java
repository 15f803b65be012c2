/** Splits a camera's URL as people paste it, with its login. */
package dev.camwall.config.url;
