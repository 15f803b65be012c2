/** The body of an HTTP reply to whole JPEG or PNG pictures. */
package dev.camwall.protocol.mjpeg;
