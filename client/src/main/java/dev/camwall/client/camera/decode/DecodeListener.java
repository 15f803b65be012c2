package dev.camwall.client.camera.decode;

/** Hears of the work of all feeds, on the decode workers. */
public interface DecodeListener {
    /** One access unit is decoded, and its picture is with its tile. */
    void onDecoded(long nanos);

    /** The hardware decoder has refused a stream, which the CPU now decodes. */
    void onFallback();

    /** A frame was copied from GPU memory to the host's. */
    void onDownload();
}
