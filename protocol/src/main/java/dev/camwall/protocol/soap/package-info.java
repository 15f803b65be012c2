/** SOAP 1.2 to one device: its XML, its login and its faults. */
package dev.camwall.protocol.soap;
