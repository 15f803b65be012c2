package dev.camwall.simulator.login;

import dev.camwall.simulator.soap.Endpoint.Post;
import dev.camwall.simulator.soap.Envelope;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Tag;
import java.util.List;
import java.util.Optional;

/** Finds out who sent a request, in the order of ONVIF Core 5.9.1. Loop thread only. */
public final class LoginChecker {
    private static final User ANYBODY = new User("", "", true);

    private final Login login;
    private HttpDigest digest = new HttpDigest();
    private UsernameTokens tokens = new UsernameTokens();

    public LoginChecker(Login login) {
        this.login = login;
    }

    public Verdict judge(Post post, Envelope envelope, List<User> users, TokenRules rules) {
        if (login == Login.NONE) {
            return new Verdict.Accepted(ANYBODY);
        }
        Optional<Tag> token = envelope.header(Ns.SECURITY, "Security")
                .flatMap(security -> security.find(Ns.SECURITY, "UsernameToken"))
                .filter(found -> login.takesToken());
        if (login.takesDigest() && !post.authorization().isEmpty()) {
            Verdict overHttp = digest.judge(post.authorization(), post.target(), users);
            if (token.isEmpty() || !(overHttp instanceof Verdict.Accepted)) {
                return overHttp;
            }
        }
        if (token.isPresent()) {
            return tokens.judge(token.get(), users, rules);
        }
        return login.takesDigest() ? new Verdict.Challenged(false) : new Verdict.Missing();
    }

    /** A WWW-Authenticate header with a new nonce. */
    public String challenge(boolean stale) {
        return digest.challenge(stale);
    }

    public void forgetNonces() {
        digest = new HttpDigest();
        tokens = new UsernameTokens();
    }
}
