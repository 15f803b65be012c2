/** Reads YAML as text values with line numbers, within limits and without quoting secrets. */
package dev.camwall.config.yaml;
