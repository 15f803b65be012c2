package dev.camwall.decoder.codec;

import java.util.Optional;

/** Spreads streams over a backend's devices, and keeps their memory within one budget. Any thread. */
final class DeviceShares {
    /** One stream's place. */
    record Share(int device, long bytes) {}

    private final long[] bytesOnDevice;
    private long freeBytes;

    DeviceShares(int devices, long budgetBytes) {
        bytesOnDevice = new long[devices];
        freeBytes = budgetBytes;
    }

    /** A place on the device that has the least to copy, or empty if the budget has no room. */
    synchronized Optional<Share> take(long bytes) {
        if (bytes > freeBytes) {
            return Optional.empty();
        }
        int least = 0;
        for (int device = 1; device < bytesOnDevice.length; device++) {
            least = bytesOnDevice[device] < bytesOnDevice[least] ? device : least;
        }
        bytesOnDevice[least] += bytes;
        freeBytes -= bytes;
        return Optional.of(new Share(least, bytes));
    }

    synchronized void giveBack(Share share) {
        bytesOnDevice[share.device] -= share.bytes;
        freeBytes += share.bytes;
    }
}
