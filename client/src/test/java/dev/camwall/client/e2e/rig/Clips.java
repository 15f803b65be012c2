package dev.camwall.client.e2e.rig;

import dev.camwall.simulator.card.CounterCard;
import dev.camwall.simulator.server.CameraSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Recorded cameras, encoded by the system's ffmpeg with a key frame every 2 s. */
public final class Clips {
    private static final List<String> H264 = List.of("-c:v", "libx264", "-preset", "veryfast", "-sc_threshold", "0");
    private static final List<String> H265 = List.of(
            "-c:v", "libx265", "-preset", "ultrafast", "-x265-params", "scenecut=0:open-gop=0:repeat-headers=1");

    /** The band of {@link CounterCard}, drawn at one pixel to a cell. */
    private static final String BAND = "nullsrc=s=9x2:r=25,format=gray,"
            + "geq=lum='255*abs(mod(floor((N+256*gte(mod(N,50),3))/pow(2,8-X)),2)-Y)',"
            + "scale=384:54:flags=neighbor";

    private Clips() {}

    /** A counter card of 384x216. */
    public static CameraSpec h265Counter(Rig rig, int rgb) throws IOException {
        return encode(rig, "counter.h265", counter(rgb), CounterCard.LOOP_FRAMES, H265);
    }

    /** A counter card with detail and motion across its middle, so that its frames weigh as a real camera's do. */
    public static CameraSpec detailedCounter(Rig rig, int rgb) throws IOException {
        String graph = counter(rgb) + "[card];"
                + "color=gray:s=240x64:r=25,noise=c0s=80[detail];"
                + "color=gray:s=64x16:r=25,noise=c0s=80:c0f=t[motion];"
                + "[card][detail]overlay=64:64[still];[still][motion]overlay=64:128";
        return encode(rig, "detailed.h264", graph, CounterCard.LOOP_FRAMES, H264);
    }

    /** Nothing moves but a sensor's noise. */
    public static CameraSpec noisyStill(Rig rig) throws IOException {
        return encode(rig, "noisy.h264", "color=gray:s=320x180:r=25,noise=c0s=8:c0f=t", 100, H264);
    }

    /** Grey 1080p at about 12 Mbit/s. */
    public static CameraSpec heavy(Rig rig) throws IOException {
        List<String> options = List.of(
                "-c:v",
                "libx264",
                "-preset",
                "superfast",
                "-sc_threshold",
                "0",
                "-b:v",
                "12M",
                "-maxrate",
                "12M",
                "-bufsize",
                "6M");
        return encode(rig, "heavy.h264", "testsrc2=s=1920x1080:r=25,hue=s=0,noise=c0s=10:c0f=t", 50, options);
    }

    private static String counter(int rgb) {
        return "color=0x%06x:s=384x216:r=25[ground];%s[band];[ground][band]overlay".formatted(rgb, BAND);
    }

    private static CameraSpec encode(Rig rig, String name, String graph, int frames, List<String> options)
            throws IOException {
        List<String> command = new ArrayList<>(List.of("ffmpeg", "-nostdin", "-filter_complex", graph));
        command.addAll(List.of("-frames:v", String.valueOf(frames), "-g", "50", "-bf", "0"));
        command.addAll(List.of("-pix_fmt", "yuv420p", "-colorspace", "smpte170m"));
        command.addAll(options);
        command.add(name);
        rig.run(Map.of(), command.toArray(String[]::new));
        return CameraSpec.recorded(name, rig.file(name));
    }
}
