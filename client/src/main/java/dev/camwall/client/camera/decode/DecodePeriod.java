package dev.camwall.client.camera.decode;

/**
 * How one stream fared from a key frame to a later one.
 *
 * @param arrived units, of which {@code decoded} were decoded
 * @param late those of them that had waited long for a worker
 * @param workNanos the time that its worker spent on the decoded ones
 * @param gaveUpFrames to overload
 */
record DecodePeriod(
        long spanNanos, int arrived, long arrivedBytes, int decoded, int late, long workNanos, boolean gaveUpFrames) {
    /** The workers that it would have kept busy at its full rate. */
    double demand() {
        return busyShare() * arrived / Math.max(1, decoded);
    }

    double busyShare() {
        return (double) workNanos / (double) spanNanos;
    }

    double bytesPerNano() {
        return (double) arrivedBytes / (double) spanNanos;
    }
}
