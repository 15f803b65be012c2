package dev.camwall.benchmark.activity;

import dev.camwall.benchmark.scene.Answer;
import dev.camwall.benchmark.scene.Answer.Kind;
import dev.camwall.benchmark.scene.Scene;
import dev.camwall.client.camera.activity.ActivityDetector;
import dev.camwall.client.camera.activity.Tampering;
import dev.camwall.client.camera.decode.DecodeStatus.StreamInfo;
import dev.camwall.client.camera.decode.Watcher;
import dev.camwall.client.camera.stream.StreamKind;
import dev.camwall.client.camera.watch.Attention;
import dev.camwall.client.camera.watch.CameraWatch;
import dev.camwall.client.camera.watch.WatchSettings;
import dev.camwall.decoder.codec.Backend;
import dev.camwall.decoder.codec.Decoders;
import dev.camwall.decoder.codec.VideoDecoder;
import dev.camwall.decoder.demux.ClipDemuxer;
import dev.camwall.decoder.fetch.FileBytes;
import dev.camwall.decoder.frame.DecodedFrame;
import dev.camwall.decoder.frame.Thumbnails;
import dev.camwall.media.picture.Region;
import dev.camwall.media.picture.Stamp;
import dev.camwall.media.stream.AccessUnit;
import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.FaultException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays a scene through the wall's own decoder, thumbnails and watch, with default settings, on the scene's clock. */
public final class WatchTrial {
    private static final WatchSettings DEFAULTS =
            new WatchSettings(true, ActivityDetector.DEFAULT_SENSITIVITY, true, List.of(), List.of(), Region.WHOLE);

    private final Scene scene;
    private final Thumbnails thumbnails;
    private final List<Reading> readings = new ArrayList<>();
    private CameraWatch watch;
    private StreamKind stream = StreamKind.SUB;

    private WatchTrial(Scene scene, Thumbnails thumbnails) {
        this.scene = scene;
        this.thumbnails = thumbnails;
        watch = newWatch();
    }

    /** One reading for each frame. */
    public static List<Reading> run(Scene scene, Path video) throws IOException {
        try (Decoders decoders = Decoders.software();
                Thumbnails thumbnails = new Thumbnails();
                ClipDemuxer reader = new ClipDemuxer(new FileBytes(video, bytes -> {}))) {
            WatchTrial trial = new WatchTrial(scene, thumbnails);
            trial.play(reader, decoders);
            if (trial.readings.size() != scene.seconds() * scene.fps()) {
                throw new IOException(video + " is not of the scene's length; delete it");
            }
            return trial.readings;
        } catch (FaultException damaged) {
            throw new IOException(video + " cannot be read; delete it", damaged);
        }
    }

    private void play(ClipDemuxer reader, Decoders decoders) {
        ClipDemuxer.Sample next = reader.next();
        if (next == null) {
            return;
        }
        Codec codec = next.unit().track().codec();
        try (VideoDecoder decoder = decoders.open(codec)) {
            for (; next != null; next = reader.next()) {
                try (AccessUnit unit = next.unit()) {
                    decoder.decode(unit, new Stamp(readings.size(), nanos(), 0), frame -> take(frame, codec));
                }
            }
            decoder.drain(frame -> take(frame, codec));
        }
    }

    private void take(DecodedFrame frame, Codec codec) {
        try (frame) {
            if (begins(Kind.WALL_OFF)) {
                byte[] stored = watch.reference();
                watch = newWatch();
                watch.restore(stored);
            }
            if (begins(Kind.STREAM_CHANGED)) {
                stream = StreamKind.MAIN;
            }
            if (holds(Kind.STEERED)) {
                watch.onSteered(nanos());
            }
            readings.add(holds(Kind.WALL_OFF) ? Reading.UNWATCHED : look(frame, codec));
        }
    }

    private Reading look(DecodedFrame frame, Codec codec) {
        Watcher watcher = watch.watcherOf(stream);
        if (watcher.wantsLook(nanos())) {
            StreamInfo video = new StreamInfo(codec, frame.picture(), Backend.SOFTWARE);
            watcher.look(thumbnails.of(frame), video, nanos(), new Stamp(0, nanos(), 0));
        }
        Attention attention = watch.update(true, nanos());
        Tampering tampering = attention.tampered();
        return new Reading(attention.active(), tampering == null ? null : Kind.valueOf(tampering.name()));
    }

    private boolean begins(Kind kind) {
        return answers(kind).stream().anyMatch(answer -> Math.round(answer.from() * scene.fps()) == readings.size());
    }

    private boolean holds(Kind kind) {
        return answers(kind).stream().anyMatch(answer -> answer.holdsAt((double) readings.size() / scene.fps()));
    }

    private List<Answer> answers(Kind kind) {
        return scene.answers().stream().filter(answer -> answer.kind() == kind).toList();
    }

    private long nanos() {
        return readings.size() * 1_000_000_000L / scene.fps();
    }

    private CameraWatch newWatch() {
        CameraWatch fresh = new CameraWatch();
        fresh.configure(DEFAULTS);
        fresh.update(true, nanos());
        return fresh;
    }
}
