package dev.camwall.client.command;

/**
 * A tile of what a screen shows now.
 *
 * @param slot its number in reading order, from 0
 */
public record TileId(int screen, int slot) {
    public static final int NONE = -1;
}
