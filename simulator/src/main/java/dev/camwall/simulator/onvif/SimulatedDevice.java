package dev.camwall.simulator.onvif;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.DeviceSpec;
import dev.camwall.simulator.device.Identity;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.device.Reported;
import dev.camwall.simulator.device.Service;
import dev.camwall.simulator.device.VideoInput;
import dev.camwall.simulator.event.Subscriptions;
import dev.camwall.simulator.event.Topic;
import dev.camwall.simulator.login.LoginChecker;
import dev.camwall.simulator.ptz.Ptz;
import dev.camwall.simulator.search.Searches;
import dev.camwall.simulator.server.Fault;
import dev.camwall.simulator.server.Recorder;
import dev.camwall.simulator.server.Recording;
import io.netty.channel.EventLoop;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;

/** A running ONVIF device: where it is, what it has seen, and ways to make things happen to it. Any thread may call. */
public final class SimulatedDevice {
    private static final Instant FACTORY_TIME = Instant.parse("2000-01-01T00:00:00Z");

    private final EventLoop loop;
    private final HttpPort port;
    private final Device device;
    private final LoginChecker logins;
    private final Subscriptions subscriptions;
    private final Searches searches;
    private final Replies replies;
    private final Dispatcher dispatcher;

    private SimulatedDevice(HttpPort port, DeviceSpec spec, EventLoop loop) {
        this.loop = loop;
        this.port = port;
        device = new Device(spec, port.address());
        logins = new LoginChecker(device.login());
        subscriptions = new Subscriptions(device, loop);
        searches = new Searches(loop.ticker());
        replies = new Replies(device);
        dispatcher = new Dispatcher(device, new Routes(device, subscriptions, searches), logins, replies);
    }

    static SimulatedDevice start(InetSocketAddress address, DeviceSpec spec, EventLoop loop) throws IOException {
        SimulatedDevice started = new SimulatedDevice(new HttpPort(address, loop), spec, loop);
        started.port.switchOn(started.dispatcher);
        return started;
    }

    /** Its name, maker, model, serial number and scopes. */
    public Identity identity() {
        return device.identity();
    }

    /** Where it listens. */
    public InetSocketAddress address() {
        return port.address();
    }

    /** {@code onvif://HOST:PORT/onvif/device_service}, without a login, and true whatever the device reports. */
    public String url() {
        InetSocketAddress address = addressOr(InetAddress.getLoopbackAddress());
        String host = NetUtil.toAddressString(address.getAddress());
        return "onvif://" + NetUtil.toSocketAddressString(host, address.getPort()) + Service.DEVICE.path();
    }

    /** The same with {@code http://}. */
    public String serviceUrl() {
        return url().replaceFirst("onvif", "http");
    }

    /** The last 10,000 requests that were answered, oldest first. */
    public List<Exchange> exchanges() {
        return onLoop(replies::exchanges);
    }

    /**
     * ONVIF requests whose login was turned down, be it for its password, time or nonce. One with no login, with a stale
     * Digest nonce, or from a user who may not steer does not count. Each camera counts those of RTSP.
     */
    public int refusedLogins() {
        return dispatcher.refusedLogins.get();
    }

    /** Pull points that are alive now. A device has room for 16. */
    public int subscriptions() {
        return onLoop(subscriptions::count);
    }

    /** PullMessages requests that are waiting for a message now. */
    public int waitingPulls() {
        return onLoop(subscriptions::waitingPulls);
    }

    /** Searches that are open now. A device has room for 16. */
    public int searches() {
        return onLoop(searches::count);
    }

    /** Its replay sessions, and a way to break them. */
    public Recorder recorder() {
        return device.recorder();
    }

    /** Needs {@link DeviceSpec#withPast}. Channels count from 1. */
    public Recording recording(int channel) {
        return device.recording(input(channel));
    }

    public void setQuirk(Quirk quirk, boolean on) {
        device.set(quirk, on);
    }

    /** How far the device's clock is ahead of this machine's. */
    public void setClockOffset(Duration offset) {
        device.setClockOffset(offset);
    }

    /** For ONVIF alone. */
    public void setPassword(String username, String password) {
        device.setPassword(username, password);
    }

    /** Tells of it under both motion topics, as many cameras do. Channels count from 1. */
    public void setMotion(int channel, boolean on) {
        set(channel, on, Topic.CELL_MOTION, Topic.MOTION_ALARM);
    }

    /** Tells of it under both tamper topics. */
    public void setTamper(int channel, boolean on) {
        set(channel, on, Topic.TAMPER, Topic.SCENE_CHANGE);
    }

    /** Inputs count from 1, and there are as many as channels. */
    public void setInput(int input, boolean on) {
        set(input, on, Topic.DIGITAL_INPUT);
    }

    /** Sets only these properties. Subscribers hear of those that change, and a state outlasts a reboot. */
    public void set(int channel, boolean on, Topic... topics) {
        VideoInput input = input(channel);
        loop.submit(() -> subscriptions.set(input, on, List.of(topics))).syncUninterruptibly();
    }

    private VideoInput input(int channel) {
        if (channel < 1 || channel > device.inputs().size()) {
            throw new IllegalArgumentException(identity().name() + " has no channel " + channel);
        }
        return device.inputs().get(channel - 1);
    }

    /**
     * Drops every connection, of RTSP too, stops the motors, and forgets subscriptions and nonces. Until {@link #powerOn}
     * it hangs up on every caller, and answers no probe.
     */
    public void powerOff() {
        loop.submit(() -> {
                    port.switchOff();
                    subscriptions.endAll();
                    searches.endAll();
                    logins.forgetNonces();
                })
                .syncUninterruptibly();
        device.recorder().inject(Fault.DOWN);
        for (VideoInput input : device.inputs()) {
            input.camera().inject(Fault.DOWN);
            if (input.isSteerable()) {
                input.camera().head().drive(Ptz.ZERO, Duration.ZERO);
            }
        }
    }

    /** Also clears any fault of its cameras. */
    public void powerOn() {
        device.inputs().forEach(input -> input.camera().inject(Fault.NONE));
        device.recorder().inject(Fault.NONE);
        port.switchOn(dispatcher);
    }

    /** Off, and on again at once. */
    public void reboot() {
        powerOff();
        powerOn();
    }

    /** The same, and its clock starts again from the year 2000. */
    public void rebootLosingClock() {
        powerOff();
        setClockOffset(Duration.between(Instant.now(), FACTORY_TIME));
        powerOn();
    }

    boolean isOn() {
        return port.isOn();
    }

    /** Its XAddrs, for a probe that came in at this address. */
    String discoveredAt(InetAddress here) {
        return device.addresses().http(Reported.IN_DISCOVERY, addressOr(here), Service.DEVICE.path());
    }

    private InetSocketAddress addressOr(InetAddress ifEverywhere) {
        InetSocketAddress own = address();
        return own.getAddress().isAnyLocalAddress() ? new InetSocketAddress(ifEverywhere, own.getPort()) : own;
    }

    private <T> T onLoop(Callable<T> question) {
        return loop.submit(question).syncUninterruptibly().getNow();
    }

    @Override
    public String toString() {
        return identity().name() + " at " + url();
    }
}
