package dev.camwall.decoder.ffmpeg;

import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The bundled FFmpeg carries a libva that is older than today's drivers accept, and a libdrm that Mesa would have to
 * share. The dynamic linker binds each name to the first library that has it, so the system's are loaded before them.
 */
final class SystemVa {
    private static final Logger LOG = LoggerFactory.getLogger(SystemVa.class);

    private SystemVa() {}

    static void load() {
        if (!Loader.getPlatform().startsWith("linux")) {
            return;
        }
        Loader.load(Loader.class);
        for (String library : List.of("libdrm.so.2", "libva-drm.so.2")) {
            try {
                Loader.loadGlobal(library);
            } catch (UnsatisfiedLinkError absent) {
                LOG.debug("The system has no {}, so the bundled one serves", library);
            }
        }
    }
}
