/** The wall's settings as immutable values that are safe to print. */
package dev.camwall.config.model;
