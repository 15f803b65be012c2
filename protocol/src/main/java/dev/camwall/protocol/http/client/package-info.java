/** A small HTTP/1.1 client for cameras: GET with redirects and logins, and POST for SOAP. */
package dev.camwall.protocol.http.client;
