package dev.camwall.decoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The system's ffmpeg, as an encoder and as a server. */
public final class SystemFfmpeg {
    private SystemFfmpeg() {}

    /** The arguments are split at spaces, and file names are relative to the folder. The caller ends the process. */
    public static Process start(Path folder, String arguments) throws IOException {
        return new ProcessBuilder(("ffmpeg -nostdin -v error -y " + arguments).split(" +"))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    public static void run(Path folder, String arguments) throws IOException, InterruptedException {
        Process ffmpeg = start(folder, arguments);
        String said = new String(ffmpeg.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(ffmpeg.waitFor()).as(said).isZero();
    }
}
