/** ONVIF events, through pull points. */
package dev.camwall.protocol.events;
