package dev.camwall.client.wall.sound;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_INITIAL;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceRewind;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcMakeContextCurrent;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;

/** The default sound device, playing one live stream. One thread opens, feeds and closes it. */
final class Speaker implements AutoCloseable {
    /** Gathered before playing starts, or starts again, to ride out the network's jitter. */
    private static final double CUSHION_SECONDS = 0.12;

    /** Past this, sound is dropped rather than played late. */
    private static final double MOST_SECONDS = 0.5;

    private final long device;
    private final long context;
    private final int source;
    private final Queue<Integer> queuedLengths = new ArrayDeque<>();
    private final int bell;
    private int bellBuffer;
    private int queuedSamples;
    private int rate;

    private Speaker(long device, long context) {
        this.device = device;
        this.context = context;
        source = alGenSources();
        bell = alGenSources();
    }

    /** Empty on a machine with no sound device. */
    static Optional<Speaker> open() {
        long device = alcOpenDevice((String) null);
        long context = device == 0 ? 0 : alcCreateContext(device, (IntBuffer) null);
        if (context == 0) {
            if (device != 0) {
                alcCloseDevice(device);
            }
            return Optional.empty();
        }
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        return Optional.of(new Speaker(device, context));
    }

    /** A device that has gone away takes every call and plays nothing, for good (ALC_EXT_disconnect). */
    boolean isConnected() {
        return alcGetInteger(device, ALC_CONNECTED) != 0;
    }

    /** Takes mono samples, and does not wait for them to play. */
    void play(short[] samples, int samplesInASecond) {
        if (samplesInASecond != rate || alGetSourcei(source, AL_SOURCE_STATE) == AL_STOPPED) {
            hush();
            rate = samplesInASecond;
        }
        for (int played = alGetSourcei(source, AL_BUFFERS_PROCESSED); played > 0; played--) {
            alDeleteBuffers(alSourceUnqueueBuffers(source));
            queuedSamples -= queuedLengths.remove();
        }
        if (queuedSamples > MOST_SECONDS * rate) {
            return;
        }
        int buffer = alGenBuffers();
        alBufferData(buffer, AL_FORMAT_MONO16, samples, rate);
        alSourceQueueBuffers(source, buffer);
        queuedLengths.add(samples.length);
        queuedSamples += samples.length;
        if (queuedLengths.size() > 1
                && queuedSamples >= CUSHION_SECONDS * rate
                && alGetSourcei(source, AL_SOURCE_STATE) == AL_INITIAL) {
            alSourcePlay(source);
        }
    }

    /** Plays the mono samples once, over the stream. */
    void ring(short[] samples, int samplesInASecond) {
        silenceBell();
        bellBuffer = alGenBuffers();
        alBufferData(bellBuffer, AL_FORMAT_MONO16, samples, samplesInASecond);
        alSourcei(bell, AL_BUFFER, bellBuffer);
        alSourcePlay(bell);
    }

    private void silenceBell() {
        alSourceStop(bell);
        alSourcei(bell, AL_BUFFER, 0);
        alDeleteBuffers(bellBuffer);
    }

    /** Drops what has not been played. */
    void hush() {
        // Only a source that has started can stop, and only a stopped one gives all its buffers back.
        alSourcePlay(source);
        alSourceStop(source);
        for (; !queuedLengths.isEmpty(); queuedLengths.remove()) {
            alDeleteBuffers(alSourceUnqueueBuffers(source));
        }
        queuedSamples = 0;
        alSourceRewind(source);
    }

    @Override
    public void close() {
        hush();
        alDeleteSources(source);
        silenceBell();
        alDeleteSources(bell);
        alcMakeContextCurrent(0);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
