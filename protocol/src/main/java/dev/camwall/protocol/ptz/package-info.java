/** Steering over ONVIF. */
package dev.camwall.protocol.ptz;
