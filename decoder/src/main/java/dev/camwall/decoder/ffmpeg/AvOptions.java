package dev.camwall.decoder.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_get;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.jspecify.annotations.Nullable;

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

    public static Optional<String> get(@Nullable AVDictionary options, String key) {
        return Optional.ofNullable(av_dict_get(options, key, null, 0))
                .map(entry -> entry.value().getString());
    }
}
