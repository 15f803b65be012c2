/** A program that embeds a wall. */
package dev.camwall.example;
