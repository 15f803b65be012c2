package dev.camwall.simulator.onvif;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.camwall.simulator.device.Device;
import dev.camwall.simulator.device.Quirk;
import dev.camwall.simulator.login.LoginChecker;
import dev.camwall.simulator.login.Verdict;
import dev.camwall.simulator.service.DeviceService;
import dev.camwall.simulator.soap.Endpoint;
import dev.camwall.simulator.soap.Envelope;
import dev.camwall.simulator.soap.Ns;
import dev.camwall.simulator.soap.Operation;
import dev.camwall.simulator.soap.Operation.Access;
import dev.camwall.simulator.soap.SoapCall;
import dev.camwall.simulator.soap.SoapFault;
import dev.camwall.simulator.soap.Tag;
import dev.camwall.simulator.soap.Xml;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes a request past the envelope's rules, the login and its schema, to its operation. Loop thread only. */
final class Dispatcher implements Endpoint {
    /** Any thread may read it. */
    final AtomicInteger refusedLogins = new AtomicInteger();

    private final Device device;
    private final Routes routes;
    private final LoginChecker logins;
    private final Replies replies;

    Dispatcher(Device device, Routes routes, LoginChecker logins, Replies replies) {
        this.device = device;
        this.routes = routes;
        this.logins = logins;
        this.replies = replies;
    }

    @Override
    public CompletableFuture<Answer> answer(Post post) {
        List<Operation> offered = routes.at(post.target());
        if (offered.isEmpty()) {
            return completedFuture(replies.notFound());
        }
        String name = "";
        try {
            Envelope envelope = post.envelope().get();
            envelope.understandOnly(Ns.SECURITY, Ns.ADDRESSING, Ns.VENDOR);
            Operation operation = choose(offered, envelope.content());
            name = Replies.nameOf(operation);
            Optional<Answer> refusal = admit(post, envelope, operation);
            return refusal.isPresent() ? completedFuture(refusal.get()) : run(post, envelope, operation);
        } catch (SoapFault fault) {
            return completedFuture(replies.fault(name, fault));
        }
    }

    private static Operation choose(List<Operation> offered, Tag content) {
        return offered.stream()
                .filter(operation -> content.is(operation.namespace(), operation.name()))
                .findFirst()
                .orElseThrow(() -> offered.stream().map(Operation::namespace).anyMatch(content::isIn)
                        ? SoapFault.receiver("ActionNotSupported", content + " is not implemented at this address")
                        : SoapFault.sender("UnknownAction", content + " does not belong to this service"));
    }

    /** Returns the refusal, if there is one. A call that needs no login is not refused for a wrong one. */
    private Optional<Answer> admit(Post post, Envelope envelope, Operation operation) {
        boolean clock = operation.name().equals(DeviceService.GET_CLOCK);
        if (operation.access() == Access.PRE_AUTH
                && !device.has(clock ? Quirk.LOGIN_FOR_CLOCK : Quirk.LOGIN_FOR_SERVICES)) {
            return Optional.empty();
        }
        String name = Replies.nameOf(operation);
        Verdict verdict = logins.judge(post, envelope, device.users(), device.tokenRules(clock));
        if (verdict instanceof Verdict.Accepted accepted) {
            return operation.access() != Access.ACTUATE || accepted.user().maySteer()
                    ? Optional.empty()
                    : Optional.of(replies.fault(name, SoapFault.notAuthorized(), "this user may not steer"));
        }
        if (verdict instanceof Verdict.Challenged challenged) {
            boolean stale = challenged.stale();
            return Optional.of(replies.challenge(name, logins.challenge(stale), stale ? "stale nonce" : "no login"));
        }
        if (verdict instanceof Verdict.Refused refused) {
            refusedLogins.incrementAndGet();
            return Optional.of(
                    refused.overHttp()
                            ? replies.challenge(name, logins.challenge(false), refused.why())
                            : replies.fault(name, SoapFault.notAuthorized(), refused.why()));
        }
        return Optional.of(replies.fault(name, SoapFault.notAuthorized(), "no login"));
    }

    private CompletableFuture<Answer> run(Post post, Envelope envelope, Operation operation) {
        requireAction(operation, post.action());
        envelope.header(Ns.ADDRESSING, "Action")
                .ifPresent(action -> requireAction(operation, action.value().text()));
        Xml headers = Replies.addressing(operation, envelope);
        envelope.content().expect(operation.namespace(), operation.shape());
        CompletableFuture<Xml> result = operation.handler().apply(new SoapCall(envelope, post.target(), post.local()));
        CompletableFuture<Answer> answer = result.handle((content, failure) -> failure instanceof SoapFault fault
                ? replies.fault(Replies.nameOf(operation), fault)
                : replies.success(operation, headers, content));
        // A cancellation does not travel upstream by itself.
        var unused = answer.whenComplete((sent, failure) -> result.cancel(false));
        return answer;
    }

    private void requireAction(Operation operation, String named) {
        if (!named.isEmpty() && !operation.hasAction(named) && !device.has(Quirk.ACTION_IGNORED)) {
            throw SoapFault.sender("UnknownAction", "The action of this body is " + operation.action());
        }
    }
}
