/** What an ONVIF device has and where it is, as immutable values read from its replies. */
package dev.camwall.protocol.onvif.model;
