package dev.camwall.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.camwall.media.stream.Codec;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import dev.camwall.media.stream.Track;
import dev.camwall.protocol.testing.Images;
import dev.camwall.protocol.testing.RecordingListener;
import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PollingTest extends WebRig {
    @ParameterizedTest
    @CsvSource({"MJPEG", "PNG"})
    void open_onePicture_pollsOnOneConnectionPastCaches(Codec codec) throws IOException {
        String picture = codec == Codec.PNG ? Images.png(1) : JPEG;
        WebCamera camera = camera(request -> WebCamera.reply(200, picture, "Content-Type: text/plain"));
        RecordingListener heard = open(camera.url("/snap"), null);
        awaitPictures(heard, 4);
        assertThat(heard.tracks).extracting(Track::codec).containsExactly(codec);
        assertThat(heard.pictures()).containsOnly(Images.hex(picture));
        assertThat(camera.asked)
                .allMatch(each ->
                        each.connection() == 0 && each.header("Cache-Control").equals("no-cache"));
        assertThat(steps).containsExactly(Step.NAME, Step.CONNECT, Step.DESCRIBE, Step.FIRST_PACKET);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"HTTP/1.0 200 OK\r\n\r\n@" + WebCamera.HANG_UP, "#" + WebCamera.HANG_UP, "#junk after the body"})
    void open_connectionCannotBeKept_pollsOnNewOnes(String form) throws IOException {
        String reply = form.contains("@") ? form.replace("@", JPEG) : form.replace("#", STILL);
        WebCamera camera = camera(request -> reply);
        awaitPictures(open(camera.url("/"), null), 4);
        assertThat(camera.asked).anyMatch(each -> each.connection() > 0);
    }

    @Test
    void open_hangUpAsTheNextRequestComes_isNoFault() throws IOException {
        Set<Integer> used = ConcurrentHashMap.newKeySet();
        awaitPictures(
                open(
                        camera(request -> used.add(request.connection()) ? STILL : WebCamera.HANG_UP)
                                .url("/"),
                        null),
                4);
    }

    @Test
    void open_secondRequestIsIgnored_neverOverlapsAndThenUsesNewConnections() throws Exception {
        Set<Integer> used = ConcurrentHashMap.newKeySet();
        WebCamera camera = camera(request -> used.add(request.connection()) ? STILL : "");
        RecordingListener heard = open(camera.url("/"), null);
        until(() -> camera.asked.size() >= 2);
        awaitTick();
        assertThat(camera.asked).hasSize(2);
        pass(5);
        awaitPictures(heard, 4);
    }

    @Test
    void open_longInterval_waitsForItWithNoSilenceFault() throws Exception {
        interval = Duration.ofHours(1);
        WebCamera camera = camera(request -> STILL);
        RecordingListener heard = open(camera.url("/"), null);
        awaitPictures(heard, 1);
        pass(100);
        awaitTick();
        assertThat(heard.faults).isEmpty();
        assertThat(camera.asked).hasSize(1);
    }

    @Test
    void open_stillsCutShort_areSkippedUntilThreeInARow() throws IOException {
        String cut = WebCamera.reply(200, JPEG.substring(0, 700));
        Iterator<String> replies =
                List.of(STILL, cut, cut, STILL, cut, cut, cut).iterator();
        RecordingListener heard = open(camera(request -> replies.next()).url("/"), null);
        assertFault(heard, Cause.BAD_REPLY, "no whole picture");
        assertThat(heard.pictures()).containsExactly(Images.hex(JPEG), Images.hex(JPEG));
        assertThat(heard.lost).hasValue(5);
    }

    @Test
    void open_formatChanges_endsTheConnection() throws IOException {
        Iterator<String> replies =
                List.of(STILL, WebCamera.reply(200, Images.png(1))).iterator();
        RecordingListener heard = open(camera(request -> replies.next()).url("/"), null);
        assertFault(heard, Cause.BAD_REPLY, "between JPEG and PNG");
        assertThat(heard.units).hasSize(1);
    }
}
