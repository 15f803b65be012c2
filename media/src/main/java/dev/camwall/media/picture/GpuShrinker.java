package dev.camwall.media.picture;

import java.util.Optional;

/** Shrinks the luma of pictures that are in CUDA's memory, with no copy of them and no wait. Any thread. */
public interface GpuShrinker {
    /** One picture on its way. One thread at a time calls, and closes it once. */
    interface Job extends AutoCloseable {
        /** If the GPU is done, fills in each block's mean, row by row, and returns true. */
        boolean poll(byte[] means);

        @Override
        void close();
    }

    /** False for good once it has failed. No job is then completed. */
    boolean works();

    /** The pixels' owner may let go of them at once, since the GPU does its work in order. Empty if it cannot now. */
    Optional<Job> start(Pixels pixels);
}
