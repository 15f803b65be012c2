package dev.camwall.protocol.net;

import dev.camwall.media.stream.FaultException;
import dev.camwall.media.stream.Step;
import dev.camwall.media.stream.StreamFault.Cause;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.ssl.NotSslRecordException;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.SslHandshakeTimeoutException;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManager;

/** Puts an open connection under TLS. */
public final class Tls {

    private static final int CLOSE_NOTIFY_MILLIS = 200;

    private Tls() {}

    /**
     * Call on the channel's loop, with its pipeline empty, and add handlers once the future succeeds. If it fails, with
     * a {@code FaultException}, or is cancelled, the channel is closed.
     *
     * @param host a name or a literal address, without brackets
     */
    public static Future<Channel> secure(Channel channel, String host, int port, Trust trust) {
        return secure(channel, host, port, trust.legacy(), new CertificateCheck(trust.fingerprint()));
    }

    static Future<Channel> secure(Channel channel, String host, int port, boolean legacy, CertificateCheck check) {
        Promise<Channel> result = channel.eventLoop().newPromise();
        var unusedOnFailure = result.addListener(done -> {
            if (!done.isSuccess()) {
                var unused = channel.close();
            }
        });
        SSLEngine engine;
        try {
            engine = engine(host, port, legacy, check);
        } catch (GeneralSecurityException unavailable) {
            return result.setFailure(new FaultException(Cause.TLS, "this Java runtime cannot set up TLS"));
        }
        SslHandler tls = new SslHandler(engine);
        tls.setHandshakeTimeout(Step.WAKE_SECONDS, TimeUnit.SECONDS);
        tls.setCloseNotifyFlushTimeoutMillis(CLOSE_NOTIFY_MILLIS);
        var unusedOnHandshake = tls.handshakeFuture().addListener(done -> {
            if (done.isSuccess()) {
                result.trySuccess(channel);
            } else {
                result.tryFailure(new FaultException(Cause.TLS, explain(done.cause(), check, hint(legacy, engine))));
            }
        });
        channel.pipeline().addLast(tls, new Errors(result));
        return result;
    }

    /** A context of its own resumes no session, so every connection's certificate is checked. */
    private static SSLEngine engine(String host, int port, boolean legacy, CertificateCheck check)
            throws GeneralSecurityException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, new TrustManager[] {check}, null);
        SSLEngine engine = context.createSSLEngine(host, port);
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        parameters.setCipherSuites(Arrays.stream(parameters.getCipherSuites())
                .filter(suite -> legacy || !isLegacy(suite))
                .toArray(String[]::new));
        engine.setSSLParameters(parameters);
        return engine;
    }

    private static boolean isLegacy(String suite) {
        return suite.startsWith("TLS_RSA_");
    }

    /** A camera that finds no suite in common sends an alert or just hangs up, and neither names the suites. */
    private static String hint(boolean legacy, SSLEngine engine) {
        if (!legacy) {
            return "; if the camera offers only TLS_RSA suites, set legacy_tls: true";
        }
        return Arrays.stream(engine.getEnabledCipherSuites()).anyMatch(Tls::isLegacy)
                ? ""
                : "; this Java runtime forbids TLS_RSA suites (see jdk.tls.disabledAlgorithms)";
    }

    private static String explain(Throwable failure, CertificateCheck check, String hint) {
        String objection = check.objection();
        if (objection != null) {
            return objection;
        } else if (failure instanceof SslHandshakeTimeoutException) {
            return "no handshake within " + Step.WAKE_SECONDS + " s; this port may not speak TLS";
        } else if (failure instanceof NotSslRecordException) {
            return "this port does not speak TLS";
        } else if (failure instanceof IOException && !(failure instanceof SSLException)) {
            return "the camera hung up during the handshake; this port may not speak TLS 1.2 or later" + hint;
        }
        return "the handshake failed (" + failure.getMessage() + ")" + hint;
    }

    /** The future tells of a failed handshake. Later errors go on as the I/O errors that they are. */
    private static final class Errors extends ChannelInboundHandlerAdapter {
        private final Future<Channel> handshake;

        Errors(Future<Channel> handshake) {
            this.handshake = handshake;
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            if (handshake.isSuccess()) {
                context.fireExceptionCaught(failure.getCause() instanceof SSLException inner ? inner : failure);
            }
        }
    }
}
