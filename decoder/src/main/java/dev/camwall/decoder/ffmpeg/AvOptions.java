package dev.camwall.decoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.util.Map;
import java.util.function.ToIntFunction;
import org.bytedeco.ffmpeg.avutil.AVDictionary;

/** FFmpeg's dictionaries of options. */
public final class AvOptions {
    private AvOptions() {}

    /** Lends the call a dictionary. */
    public static int with(Map<String, String> settings, ToIntFunction<AVDictionary> call) {
        AVDictionary options = new AVDictionary(null);
        try {
            settings.forEach((key, value) -> av_dict_set(options, key, value, 0));
            return call.applyAsInt(options);
        } finally {
            av_dict_free(options);
        }
    }
}
