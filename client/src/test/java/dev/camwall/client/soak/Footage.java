package dev.camwall.client.soak;

import dev.camwall.simulator.server.CameraSpec;
import java.io.IOException;
import java.util.Map;

/** Pictures that a camera can send, and their format as {@link Sighting#format} gives it. */
record Footage(CameraSpec spec, String format) {
    /** Four seconds of moving pictures from the system's ffmpeg. The codec is {@code h264} or {@code h265}. */
    static Footage film(Programs programs, String codec, String size) throws IOException, InterruptedException {
        String name = size + "." + codec;
        String encoder = codec.replace('h', 'x');
        String command = "ffmpeg -nostdin -y -f lavfi -i testsrc2=size=" + size + ":rate=25:duration=4 -pix_fmt yuv420p"
                + " -c:v lib" + encoder + " -preset ultrafast -b:v 600k -" + encoder
                + "-params keyint=50:min-keyint=50:scenecut=0:bframes=0:open-gop=0:repeat-headers=1 " + name;
        programs.run("ffmpeg", Map.of(), command.split(" ", -1));
        return new Footage(CameraSpec.recorded(name, programs.file(name)), codec + " " + size);
    }

    boolean hasCodecOf(Footage other) {
        return format.startsWith(other.format.substring(0, other.format.indexOf(' ')));
    }
}
