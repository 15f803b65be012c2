/** How any layer ends a connection with a reason. */
package dev.camwall.protocol.fault;
