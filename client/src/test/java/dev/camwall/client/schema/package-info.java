/** Keeps the JSON Schema of wall.yaml, the loader and the reference pages in step. */
package dev.camwall.client.schema;
