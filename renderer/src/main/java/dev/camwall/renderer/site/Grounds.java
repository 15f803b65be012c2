package dev.camwall.renderer.site;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Loads floors, one after another, on a thread that exists only while there is work. Any thread may call. */
public final class Grounds implements AutoCloseable {
    private final Set<Ground> unfinished = ConcurrentHashMap.newKeySet();
    private final ExecutorService loader =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "camwall-site");
                thread.setDaemon(true);
                return thread;
            });

    /** Returns at once, without touching the disk. The caller closes the ground. */
    public Ground open(GroundFile file) {
        Ground ground = new Ground(file);
        unfinished.add(ground);
        loader.execute(() -> {
            if (ground.begin(() -> {})) {
                ground.finish(new Ground.Failed(file.file() + ": no reader knows this kind of file"));
            }
            unfinished.remove(ground);
        });
        return ground;
    }

    /** Closes the grounds that are still loading. The others stay with their owners. */
    @Override
    public void close() {
        loader.shutdown();
        unfinished.forEach(Ground::close);
    }
}
