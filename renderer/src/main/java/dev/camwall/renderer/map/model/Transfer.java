package dev.camwall.renderer.map.model;

/** Fills one GL object, a piece at a time, from memory that it borrows until it is done. */
interface Transfer extends AutoCloseable {
    long remainingBytes();

    /** Does about this much of what remains, and always some. */
    void advance(long bytes);

    /** Deletes the object. */
    @Override
    void close();
}
