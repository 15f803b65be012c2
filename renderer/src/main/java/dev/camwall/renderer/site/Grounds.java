package dev.camwall.renderer.site;

import dev.camwall.media.base.OnDemandThreads;
import dev.camwall.media.presentation.GroundFile;
import dev.camwall.renderer.site.file.BadFileException;
import dev.camwall.renderer.site.process.ReaderProcess;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;

/** Loads floors, one after another, on a thread that exists only while there is work. Any thread may call. */
public final class Grounds implements AutoCloseable {
    private final Set<Ground> unfinished = ConcurrentHashMap.newKeySet();
    private final ExecutorService loader = OnDemandThreads.one(work -> {
        Thread thread = new Thread(work, "camwall-site");
        thread.setDaemon(true);
        return thread;
    });

    /** Returns at once, without touching the disk. The caller closes the ground. */
    public Ground open(GroundFile file) {
        Ground ground = new Ground(file);
        unfinished.add(ground);
        loader.execute(() -> load(ground));
        return ground;
    }

    private void load(Ground ground) {
        ReaderProcess reader = new ReaderProcess();
        if (ground.begin(reader::cancel)) {
            Ground.State outcome;
            try {
                outcome = new Ground.Ready(reader.read(ground.file(), ground::advance, ground::dependOn));
            } catch (BadFileException refusal) {
                outcome = new Ground.Failed(ground.file().file() + ": " + refusal.why());
            }
            unfinished.remove(ground);
            ground.finish(outcome);
        } else {
            unfinished.remove(ground);
        }
    }

    /** Closes the grounds that are still loading. The others stay with their owners. */
    @Override
    public void close() {
        loader.shutdown();
        unfinished.forEach(Ground::close);
    }
}
