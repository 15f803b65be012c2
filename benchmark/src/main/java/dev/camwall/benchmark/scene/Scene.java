package dev.camwall.benchmark.scene;

import java.util.ArrayList;
import java.util.List;

/** How one scene is made, and its answers. {@link Scenes} sets it up, and it does not change afterwards. */
public final class Scene {
    /** The second at which things begin to happen. */
    static final double EVENT = 20;

    /** The time that the camera prints over its picture. Every digit of the date and time changes at 25 s. */
    enum Clock {
        NONE("null"),
        SMALL("drawtext=text='%{pts\\:gmtime\\:1798761575}':x=10:y=8:fontsize=16:fontcolor=white:borderw=1"),
        LARGE(
                "drawtext=text='%{pts\\:gmtime\\:1798761575}':x=w-330:y=h-38:fontsize=28:fontcolor=white:box=1:boxcolor=black"),
        MILLISECONDS("drawtext=text='%{pts\\:hms}':x=w-180:y=10:fontsize=22:fontcolor=white:borderw=2");

        final String filter;

        Clock(String filter) {
            this.filter = filter;
        }
    }

    enum Compression {
        H264(18, "libx264 -preset superfast -sc_threshold 0"),
        /** So few bits that the picture sharpens at each key frame, and decays until the next. */
        STARVED(5, "libx264 -preset superfast -sc_threshold 0 -x264-params ipratio=3"),
        /** Enough bits to keep a sensor's noise, which the others smooth away. */
        GENEROUS(160, "libx264 -preset superfast -sc_threshold 0"),
        H265(12, "libx265 -preset ultrafast -x265-params log-level=error:pools=none:scenecut=0:open-gop=0");

        final int kilobitsPerFrame;
        final String encoder;

        Compression(int kilobitsPerFrame, String encoder) {
            this.kilobitsPerFrame = kilobitsPerFrame;
            this.encoder = encoder;
        }
    }

    private final String name;
    private final int fps;
    private final List<Answer> answers = new ArrayList<>();
    final List<Layer> layers;
    int seconds = 40;
    double noise = 2;
    Clock clock = Clock.SMALL;
    Compression compression = Compression.H264;

    Scene(String name, int fps, Layer... layers) {
        this.name = name;
        this.fps = fps;
        this.layers = List.of(layers);
    }

    public String name() {
        return name;
    }

    public int fps() {
        return fps;
    }

    public int seconds() {
        return seconds;
    }

    public List<Answer> answers() {
        return List.copyOf(answers);
    }

    /** The names of the real clips that it is made from. */
    public List<String> footage() {
        return layers.stream()
                .filter(Footage.class::isInstance)
                .map(layer -> ((Footage) layer).file())
                .toList();
    }

    Scene lasting(int length) {
        seconds = length;
        return this;
    }

    Scene noise(double deviation) {
        noise = deviation;
        return this;
    }

    Scene with(Clock printed) {
        clock = printed;
        return this;
    }

    Scene with(Compression chosen) {
        compression = chosen;
        return this;
    }

    Scene answer(Answer.Kind kind, double from, double until) {
        answers.add(new Answer(kind, from, until));
        return this;
    }

    /** From the event to the end. */
    Scene answer(Answer.Kind kind) {
        return answer(kind, EVENT, seconds);
    }
}
