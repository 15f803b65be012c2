/** Cameras with no codec and no network: files of raw pictures, and colour bars. */
package dev.camwall.decoder.raw;
