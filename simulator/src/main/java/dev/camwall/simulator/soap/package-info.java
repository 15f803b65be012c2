/** SOAP 1.2 over HTTP: reads requests as strictly as their schemas, and writes replies and faults. */
package dev.camwall.simulator.soap;
