package dev.camwall.benchmark.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How each wall is started. The peers have their settings for the least delay, and camwall has its defaults. */
public enum Player {
    CAMWALL("camwall"),
    UNWATCHED("camwall without activity and tampering"),
    GSTREAMER("GStreamer compositor"),
    NVDEC("GStreamer with NVDEC"),
    CUDASCALE("GStreamer with NVDEC and cudascale"),
    FFMPEG("FFmpeg xstack"),
    MPV("mpv on each tile");

    private final String title;

    Player(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Fills the screen with the cameras, in a grid. */
    public void start(List<String> urls, VirtualScreen screen, ProcessGroup processes) throws IOException {
        List<TileArea> places = TileArea.grid(urls.size());
        List<Argv> commands = switch (this) {
            case CAMWALL, UNWATCHED -> List.of(camwall(urls, processes).split("--fullscreen"));
            case GSTREAMER -> List.of(gstreamer(urls, places));
            case NVDEC, CUDASCALE -> List.of(nvdec(urls, places));
            case FFMPEG -> List.of(ffmpeg(urls, places));
            case MPV ->
                IntStream.range(0, urls.size())
                        .mapToObj(i -> mpv(urls.get(i), places.get(i)))
                        .toList();
        };
        for (Argv command : commands) {
            processes.start(command.list(), Map.of("DISPLAY", screen.display()));
        }
    }

    /** For the two that are camwall. The property {@code camwall.program} names the launcher. */
    public Argv camwall(List<String> urls, ProcessGroup processes) throws IOException {
        String defaults = this == UNWATCHED ? "defaults: {activity: false, tamper: false}\n" : "";
        return camwall(
                IntStream.range(0, urls.size())
                        .mapToObj(i -> "  - {name: Street " + (i + 1) + ", url: '" + urls.get(i) + "'}\n")
                        .collect(Collectors.joining("", defaults + "cameras:\n", "")),
                processes);
    }

    public static Argv program() {
        return new Argv(Path.of(System.getProperty("camwall.program", "camwall")));
    }

    /** With this as its wall.yaml. */
    public static Argv camwall(String yaml, ProcessGroup processes) throws IOException {
        Path wall = Files.writeString(processes.file("wall.yaml"), yaml);
        return program().split("run").whole(wall).split("--listen 127.0.0.1:0");
    }

    /** Scaling on each camera's thread and mixing in YUV costs less than letting the compositor do both in RGB. */
    private static Argv gstreamer(List<String> urls, List<TileArea> places) {
        Argv line = new Argv("gst-launch-1.0 --quiet compositor name=grid background=black");
        for (int i = 0; i < urls.size(); i++) {
            line.split(
                    "sink_%d::xpos=%d sink_%1$d::ypos=%d",
                    i, places.get(i).x(), places.get(i).y());
        }
        line.split(
                        "! video/x-raw,format=I420,width=%d,height=%d,framerate=25/1",
                        VirtualScreen.WIDTH, VirtualScreen.HEIGHT)
                .split("! videoconvert ! ximagesink sync=false");
        for (int i = 0; i < urls.size(); i++) {
            line.split(
                            "rtspsrc latency=0 protocols=tcp location=%s ! rtph264depay ! avdec_h264 max-threads=1",
                            urls.get(i))
                    .split(
                            "! videoscale ! video/x-raw,width=%d,height=%d",
                            places.get(i).width(), places.get(i).height())
                    .split("! queue max-size-buffers=2 leaky=downstream ! grid.sink_%d", i);
        }
        return line;
    }

    /**
     * Whole pictures that stay in the GPU's memory all pass through GStreamer's one OpenGL thread, which cannot keep up
     * with a few dozen. With cudascale it gets only small ones, by way of the host's memory.
     */
    private Argv nvdec(List<String> urls, List<TileArea> places) {
        Argv line = new Argv("gst-launch-1.0 --quiet glvideomixer name=grid background=black");
        for (int i = 0; i < urls.size(); i++) {
            TileArea place = places.get(i);
            line.split(
                    "sink_%d::xpos=%d sink_%1$d::ypos=%d sink_%1$d::width=%d sink_%1$d::height=%d",
                    i, place.x(), place.y(), place.width(), place.height());
        }
        line.split(
                "! video/x-raw(memory:GLMemory),width=%d,height=%d,framerate=25/1 ! glimagesink sync=false",
                VirtualScreen.WIDTH, VirtualScreen.HEIGHT);
        for (int i = 0; i < urls.size(); i++) {
            String decoded = this == NVDEC
                    ? "video/x-raw(memory:GLMemory)"
                    : "video/x-raw(memory:CUDAMemory) ! cudascale ! video/x-raw(memory:CUDAMemory),width=%d,height=%d ! cudadownload ! video/x-raw"
                            .formatted(places.get(i).width(), places.get(i).height());
            line.split("rtspsrc latency=0 protocols=tcp location=%s ! rtph264depay ! h264parse", urls.get(i))
                    .split("! nvh264dec max-display-delay=0 ! %s", decoded)
                    .split("! queue max-size-buffers=2 leaky=downstream ! grid.sink_%d", i);
        }
        return line;
    }

    /** By their arrival times the inputs line up, whenever each was opened. SDL would otherwise draw through llvmpipe. */
    private static Argv ffmpeg(List<String> urls, List<TileArea> places) {
        Argv line = new Argv("env SDL_FRAMEBUFFER_ACCELERATION=0 SDL_RENDER_DRIVER=software ffmpeg -v error -copyts");
        StringBuilder scalers = new StringBuilder();
        StringBuilder inputs = new StringBuilder();
        for (int i = 0; i < urls.size(); i++) {
            line.split(
                            "-fflags nobuffer -flags low_delay -analyzeduration 0 -probesize 32 -use_wallclock_as_timestamps 1")
                    .split("-thread_queue_size 64 -threads 1 -rtsp_transport tcp -i %s", urls.get(i));
            scalers.append("[%d]scale=%d:%d:flags=fast_bilinear[small%1$d];"
                    .formatted(i, places.get(i).width(), places.get(i).height()));
            inputs.append("[small").append(i).append(']');
        }
        String layout =
                places.stream().map(place -> place.x() + "_" + place.y()).collect(Collectors.joining("|"));
        String stack = urls.size() == 1 ? "null" : "xstack=inputs=" + urls.size() + ":layout=" + layout;
        return line.split("-filter_complex %s%s%s,fps=25 -pix_fmt bgr0", scalers, inputs, stack)
                .split("-f sdl2 -window_borderless 1 -window_x 0 -window_y 0 grid");
    }

    /** Without a GPU, its X11 output costs less than its OpenGL one. */
    private static Argv mpv(String url, TileArea place) {
        return new Argv("mpv --no-config --load-scripts=no --ytdl=no --osc=no --audio=no --really-quiet --border=no")
                .split("--vo=x11 --profile=sw-fast --profile=low-latency --untimed --cache=no --rtsp-transport=tcp")
                .split("--geometry=%dx%d+%d+%d %s", place.width(), place.height(), place.x(), place.y(), url);
    }
}
