package dev.camwall.client.replay.evidence;

import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that read saved clips, for all walls of this process. */
public final class ClipReaders {
    private ClipReaders() {}

    /** A thread that has just been handed a read does not count as active yet, so idle ones are made to end at once. */
    public static boolean areBusy() {
        ThreadPoolExecutor readers = (ThreadPoolExecutor) ClipArchive.READERS;
        readers.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
        return readers.getPoolSize() > 0;
    }
}
